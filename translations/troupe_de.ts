<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Captions</name>
    <message>
        <source>Stuck</source>
        <translation>Steckt fest</translation>
    </message>
    <message>
        <source>%1 stuck</source>
        <translation>%1 stecken fest</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The studio needs a display, and there is none. The command troupe works without one.</source>
        <translation>Das Studio braucht einen Bildschirm, findet aber keinen. Der Befehl troupe kommt ohne aus.</translation>
    </message>
    <message>
        <source>Usage: troupe-studio [SCENARIO]
       troupe-studio render RUN.take -o FRAME.png|MOVIE.mp4 [OPTION...]
SCENARIO is a .troupe or .trp file, or the name of an example.
</source>
        <translation>Aufruf: troupe-studio [SZENARIO]
        troupe-studio render LAUF.take -o BILD.png|FILM.mp4 [OPTION...]
SZENARIO ist eine .troupe- oder .trp-Datei oder der Name eines Beispiels.
</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>cannot be read: %1</source>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>it is a folder or a device</source>
        <translation>es ist ein Ordner oder ein Gerät</translation>
    </message>
    <message>
        <source>there is no folder &apos;%1&apos;</source>
        <translation>es gibt keinen Ordner „%1“</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>this is a workbook or an archive; save the sheet as CSV first</source>
        <translation>dies ist eine Arbeitsmappe oder ein Archiv; speichern Sie das Blatt zuerst als CSV</translation>
    </message>
    <message>
        <source>a quotation mark opens here and is never closed</source>
        <translation>hier öffnet ein Anführungszeichen, das nie geschlossen wird</translation>
    </message>
    <message>
        <source>this row has %1 cells but the header has %2; a cell that holds &apos;%3&apos; needs quotation marks</source>
        <translation>diese Zeile hat %1 Zellen, die Kopfzeile aber %2; eine Zelle mit „%3“ braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>the columns &apos;%1&apos; and &apos;%2&apos; mean the same; remove or rename one</source>
        <translation>die Spalten „%1“ und „%2“ bedeuten dasselbe; entfernen Sie eine oder benennen Sie sie um</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; is not used</source>
        <translation>die Spalte „%1“ wird nicht verwendet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a unit for the column &apos;%2&apos;, which can be in %3</source>
        <translation>„%1“ ist keine Einheit für die Spalte „%2“; möglich sind %3</translation>
    </message>
    <message>
        <source>the column &apos;%1&apos; is empty</source>
        <translation>die Spalte „%1“ ist leer</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the column &apos;%2&apos; is not a number</source>
        <translation>„%1“ in der Spalte „%2“ ist keine Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the column &apos;%2&apos; could have decimals or thousands; write every number with a decimal point and no thousands separator</source>
        <translation>„%1“ in der Spalte „%2“ kann Nachkommastellen oder Tausender meinen; schreiben Sie jede Zahl mit Dezimalpunkt und ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>no row names the columns &apos;x&apos; and &apos;y&apos;; the table needs a header such as &apos;name,x,y&apos;</source>
        <translation>keine Zeile nennt die Spalten „x“ und „y“; die Tabelle braucht eine Kopfzeile wie „name,x,y“</translation>
    </message>
    <message>
        <source>nobody is listed below the header</source>
        <translation>unter der Kopfzeile steht niemand</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a time from the start of the run, up to a year into it</source>
        <translation>„%1“ ist keine Zeit zwischen dem Beginn des Laufs und einem Jahr danach</translation>
    </message>
    <message>
        <source>&apos;%1&apos; at %2 is %3</source>
        <translation>„%1“ bei %2 ist %3</translation>
    </message>
    <message>
        <source>nobody is on the floor, which lies between %1 and %2; the people are between %3 and %4. Are both in metres, from the same origin?</source>
        <translation>niemand steht auf dem Boden, der zwischen %1 und %2 liegt; die Personen stehen zwischen %3 und %4. Ist beides in Metern und vom selben Ursprung aus gemessen?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of the exits (%2)</source>
        <translation>„%1“ ist keiner der Ausgänge (%2)</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is taken, so this one is called &apos;%2&apos;</source>
        <translation>der Name „%1“ ist vergeben, daher lautet er hier „%2“</translation>
    </message>
    <message>
        <source>another exit is also called &apos;%1&apos;; give the files different names</source>
        <translation>ein anderer Ausgang heißt auch „%1“; geben Sie den Dateien verschiedene Namen</translation>
    </message>
    <message>
        <source>expected well-known text, such as POLYGON ((0 0, 5 0, 5 5, 0 0)), but found &apos;%1&apos;</source>
        <translation>erwartet wurde Well-known Text wie POLYGON ((0 0, 5 0, 5 5, 0 0)), gefunden aber „%1“</translation>
    </message>
    <message>
        <source>the file has no polygon</source>
        <translation>die Datei enthält kein Polygon</translation>
    </message>
    <message>
        <source>a %1 encloses no area; only polygons can be imported</source>
        <translation>ein %1 umschließt keine Fläche; nur Polygone lassen sich importieren</translation>
    </message>
    <message>
        <source>this bracket is never closed; the file may have been cut short</source>
        <translation>diese Klammer wird nie geschlossen; vielleicht ist die Datei abgeschnitten</translation>
    </message>
    <message>
        <source>this outline does not end at the point where it starts</source>
        <translation>dieser Umriss endet nicht dort, wo er beginnt</translation>
    </message>
    <message>
        <source>this is not well-known text: %1</source>
        <translation>dies ist kein Well-known Text: %1</translation>
    </message>
    <message>
        <source>SRID %1 is longitude and latitude; project the plan to metres first, such as to UTM</source>
        <translation>SRID %1 steht für Länge und Breite; projizieren Sie den Grundriss zuerst in Meter, etwa nach UTM</translation>
    </message>
    <message>
        <source>others have blocked the way at %1 for a minute</source>
        <translation>andere versperren seit einer Minute den Weg bei %1</translation>
    </message>
    <message>
        <source>there has been no getting past %1 for a minute</source>
        <translation>bei %1 ist seit einer Minute kein Durchkommen</translation>
    </message>
    <message>
        <source>expected %1, but found &apos;%2&apos;</source>
        <translation>erwartet wurde %1, gefunden aber „%2“</translation>
    </message>
    <message>
        <source>expected %1 after &apos;%2&apos;</source>
        <translation>nach „%2“ fehlt %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>some text in double quotes</source>
        <translation>ein Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a date or a time of day, such as 2026-05-04 08:00</source>
        <translation>ein Datum oder eine Uhrzeit wie 2026-05-04 08:00</translation>
    </message>
    <message>
        <source>a step, such as the name of an action</source>
        <translation>ein Schritt, etwa der Name einer Aktion</translation>
    </message>
    <message>
        <source>&apos;=&apos;, &apos;+=&apos; or &apos;-=&apos;</source>
        <translation>„=“, „+=“ oder „-=“</translation>
    </message>
    <message>
        <source>a new line or &apos;then&apos; between two steps</source>
        <translation>eine neue Zeile oder „then“ zwischen zwei Schritten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not begin a declaration, as &apos;cast&apos;, &apos;role&apos; or &apos;place&apos; would</source>
        <translation>mit „%1“ beginnt keine Deklaration, anders als mit „cast“, „role“ oder „place“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning in this block, which can hold: %2</source>
        <translation>„%1“ hat in diesem Block keine Bedeutung; möglich sind: %2</translation>
    </message>
    <message>
        <source>this &apos;{&apos; is never closed; add a &apos;}&apos;</source>
        <translation>diese „{“ wird nie geschlossen; ergänzen Sie eine „}“</translation>
    </message>
    <message>
        <source>this text has no closing quote on its line</source>
        <translation>diesem Text fehlt in seiner Zeile das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>the character &apos;%1&apos; has no meaning here</source>
        <translation>das Zeichen „%1“ hat hier keine Bedeutung</translation>
    </message>
    <message>
        <source>the number %1 is too large</source>
        <translation>die Zahl %1 ist zu groß</translation>
    </message>
    <message>
        <source>write decimals with a point: %1</source>
        <translation>schreiben Sie Dezimalzahlen mit Punkt: %1</translation>
    </message>
    <message>
        <source>&apos;=&apos; changes a metric; to compare two values, write &apos;is&apos; or &apos;==&apos;</source>
        <translation>„=“ ändert einen Kennwert; zum Vergleichen schreiben Sie „is“ oder „==“</translation>
    </message>
    <message>
        <source>this is nested more than %1 deep; split it into functions or actions</source>
        <translation>dies ist tiefer als %1 Ebenen verschachtelt; teilen Sie es in Funktionen oder Aktionen auf</translation>
    </message>
    <message>
        <source>the ground &apos;%1&apos;</source>
        <translation>Boden „%1“</translation>
    </message>
    <message>
        <source>the water &apos;%1&apos;</source>
        <translation>Gewässer „%1“</translation>
    </message>
    <message>
        <source>the building &apos;%1&apos;</source>
        <translation>Gebäude „%1“</translation>
    </message>
    <message>
        <source>the wall &apos;%1&apos;</source>
        <translation>Wand „%1“</translation>
    </message>
    <message>
        <source>the door &apos;%1&apos;</source>
        <translation>Tür „%1“</translation>
    </message>
    <message>
        <source>the place &apos;%1&apos;</source>
        <translation>Ort „%1“</translation>
    </message>
    <message>
        <source>the prop &apos;%1&apos;</source>
        <translation>Requisite „%1“</translation>
    </message>
    <message>
        <source>the shapes of the stage could not be combined: %1</source>
        <translation>die Formen der Bühne ließen sich nicht zusammenfügen: %1</translation>
    </message>
    <message>
        <source>point %2 of %1 has a coordinate that is not a finite number</source>
        <translation>Punkt %2 von %1 hat eine Koordinate, die keine endliche Zahl ist</translation>
    </message>
    <message>
        <source>%1 reaches %2, which is more than %3 from the middle of the stage at %4</source>
        <translation>%1 reicht bis %2, also weiter als %3 von der Bühnenmitte bei %4</translation>
    </message>
    <message>
        <source>%1 has a line or an outline with no points</source>
        <translation>%1 hat eine Linie oder einen Umriss ohne Punkte</translation>
    </message>
    <message>
        <source>%1 has an outline at %2 with fewer than three different corners</source>
        <translation>%1 hat bei %2 einen Umriss mit weniger als drei verschiedenen Ecken</translation>
    </message>
    <message>
        <source>%1 has an outline at %2 whose corners all lie on one line</source>
        <translation>%1 hat bei %2 einen Umriss, dessen Ecken alle auf einer Linie liegen</translation>
    </message>
    <message>
        <source>the outline of %1 crosses itself at %2</source>
        <translation>der Umriss von %1 kreuzt sich selbst bei %2</translation>
    </message>
    <message>
        <source>%1 has a hole at %2 that lies outside its outline</source>
        <translation>%1 hat bei %2 ein Loch, das außerhalb des Umrisses liegt</translation>
    </message>
    <message>
        <source>%1 has a hole that sticks out of its outline at %2</source>
        <translation>%1 hat ein Loch, das bei %2 aus dem Umriss ragt</translation>
    </message>
    <message>
        <source>%1 has no length: it starts and ends at %2</source>
        <translation>%1 hat keine Länge: Anfang und Ende liegen bei %2</translation>
    </message>
    <message>
        <source>%1 at %2 is %3 thick, but must be from 0.001 m to 1000 m</source>
        <translation>%1 bei %2 ist %3 dick; erlaubt sind 0.001 m bis 1000 m</translation>
    </message>
    <message>
        <source>%1 at %2 has no walkable part, so nobody can go there</source>
        <translation>%1 bei %2 hat keinen begehbaren Teil, daher kann niemand dorthin</translation>
    </message>
    <message>
        <source>%1 at %2 is in no wall, so people can walk round it</source>
        <translation>%1 bei %2 liegt in keiner Wand, man kann also außen herum gehen</translation>
    </message>
    <message>
        <source>inside %1</source>
        <translation>innerhalb von %1</translation>
    </message>
    <message>
        <source>inside a wall or hole of %1</source>
        <translation>in einer Wand oder einem Loch von %1</translation>
    </message>
    <message>
        <source>off the ground</source>
        <translation>außerhalb des Bodens</translation>
    </message>
    <message>
        <source>the start at %1 is %2</source>
        <translation>der Start bei %1 liegt %2</translation>
    </message>
    <message>
        <source>the goal at %1 is %2</source>
        <translation>das Ziel bei %1 liegt %2</translation>
    </message>
    <message>
        <source>the goal at %1</source>
        <translation>das Ziel bei %1</translation>
    </message>
    <message>
        <source>%1 (like the %2 more that would do)</source>
        <translation>%1 (wie die %2 weiteren, die in Frage kämen)</translation>
    </message>
    <message>
        <source>%1 is cut off: no walkable ground joins it to %2</source>
        <translation>%1 ist abgeschnitten: von %2 führt kein begehbarer Boden dorthin</translation>
    </message>
    <message>
        <source>%1 has no room for a body %2 wide</source>
        <translation>%1 bietet keinen Platz für einen Körper von %2 Breite</translation>
    </message>
    <message>
        <source>the way narrows to %1 near %2, and the body is %3 wide</source>
        <translation>der Weg verengt sich bei %2 auf %1, und der Körper ist %3 breit</translation>
    </message>
    <message>
        <source>the way leads through %1 near %2, which is closed to them</source>
        <translation>der Weg führt bei %2 durch %1, wo diese Person keinen Zutritt hat</translation>
    </message>
    <message>
        <source>this is not a Troupe project</source>
        <translation>dies ist kein Troupe-Projekt</translation>
    </message>
    <message>
        <source>the name of a scenario must end in .troupe for a project, or in .trp for text</source>
        <translation>der Name eines Szenarios muss auf .troupe (Projekt) oder .trp (Text) enden</translation>
    </message>
    <message>
        <source>there is no such file or example; &apos;troupe examples&apos; lists the examples</source>
        <translation>es gibt weder eine Datei noch ein Beispiel dieses Namens; „troupe examples“ listet die Beispiele auf</translation>
    </message>
    <message>
        <source>there is no such file or example; did you mean &apos;%1&apos;?</source>
        <translation>es gibt weder eine Datei noch ein Beispiel dieses Namens; meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be saved in this folder: no part of its name may be empty or start with a dot</source>
        <translation>„%1“ kann in diesem Ordner nicht gespeichert werden: kein Teil des Namens darf leer sein oder mit einem Punkt beginnen</translation>
    </message>
    <message>
        <source>this is not a take; &apos;troupe run&apos; makes one</source>
        <translation>dies ist keine Aufnahme; „troupe run“ erstellt eine</translation>
    </message>
    <message>
        <source>the file is damaged or was cut short</source>
        <translation>die Datei ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>a newer Troupe wrote this file, in format %1; this one reads formats up to %2</source>
        <translation>ein neueres Troupe hat diese Datei im Format %1 geschrieben; dieses liest Formate bis %2</translation>
    </message>
    <message>
        <source>this row looks like a total, and is left out</source>
        <translation>diese Zeile sieht nach einer Summe aus und wird weggelassen</translation>
    </message>
    <message>
        <source>It is next in the routine of %1</source>
        <translation>Es steht in der Routine von %1 als Nächstes an</translation>
    </message>
    <message>
        <source>The cue %1 orders it</source>
        <translation>Das Stichwort %1 ordnet es an</translation>
    </message>
    <message>
        <source>The reaction %1 applies, because %2</source>
        <translation>Die Reaktion %1 greift, denn es gilt: %2</translation>
    </message>
    <message>
        <source>It is a step of %1</source>
        <translation>Es ist ein Schritt von %1</translation>
    </message>
    <message>
        <source>%1 needs &apos;%2&apos; first</source>
        <translation>%1 setzt „%2“ voraus</translation>
    </message>
    <message>
        <source>%1, and was picked by chance</source>
        <translation>%1 und wurde ausgelost</translation>
    </message>
    <message>
        <source>%1, and costs the least</source>
        <translation>%1 und kostet am wenigsten</translation>
    </message>
    <message>
        <source>a chance of %1%</source>
        <translation>eine Chance von %1 %</translation>
    </message>
    <message>
        <source>costs %1</source>
        <translation>kostet %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold</source>
        <translation>„%1“ gilt nicht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; finds nobody</source>
        <translation>„%1“ findet niemanden</translation>
    </message>
    <message>
        <source>ruled out by %1</source>
        <translation>ausgeschlossen durch %1</translation>
    </message>
    <message>
        <source>its priority of %1 does not beat %2</source>
        <translation>die Priorität %1 übertrifft %2 nicht</translation>
    </message>
    <message>
        <source>its priority is %1</source>
        <translation>die Priorität ist %1</translation>
    </message>
    <message>
        <source>%1 is more important</source>
        <translation>%1 ist wichtiger</translation>
    </message>
    <message>
        <source>Nothing more important is going on</source>
        <translation>Nichts Wichtigeres steht an</translation>
    </message>
    <message>
        <source>The actor left the stage</source>
        <translation>Der Akteur hat die Bühne verlassen</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist gescheitert: %2</translation>
    </message>
    <message>
        <source>none of the options is open: %1</source>
        <translation>keine der Optionen steht offen: %1</translation>
    </message>
    <message>
        <source>there is no route to %1: %2</source>
        <translation>es gibt keinen Weg zu %1: %2</translation>
    </message>
    <message>
        <source>no progress towards %1 for a minute: %2</source>
        <translation>seit einer Minute kein Vorankommen zu %1: %2</translation>
    </message>
    <message>
        <source>there is no %1 on stage to walk to</source>
        <translation>auf der Bühne gibt es kein Ziel der Art %1</translation>
    </message>
    <message>
        <source>there is nobody and nothing to walk to</source>
        <translation>es gibt niemanden und nichts als Ziel</translation>
    </message>
    <message>
        <source>these steps go round and round without taking any time; add a wait or a walk</source>
        <translation>diese Schritte drehen sich im Kreis, ohne Zeit zu brauchen; ergänzen Sie ein „wait“ oder „walk“</translation>
    </message>
    <message>
        <source>more than %1 actions are under way within one another; does one start itself?</source>
        <translation>mehr als %1 Aktionen laufen ineinander; startet eine sich selbst?</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is stuck at %2: %3</source>
        <translation>%1 steckt bei %2 fest: %3</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>ein Wahrheitswert</translation>
    </message>
    <message>
        <source>a plain number</source>
        <translation>eine Zahl ohne Einheit</translation>
    </message>
    <message>
        <source>a length</source>
        <translation>eine Länge</translation>
    </message>
    <message>
        <source>a duration</source>
        <translation>eine Dauer</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>eine Geschwindigkeit</translation>
    </message>
    <message>
        <source>an angle</source>
        <translation>ein Winkel</translation>
    </message>
    <message>
        <source>a mass</source>
        <translation>eine Masse</translation>
    </message>
    <message>
        <source>a quantity in %1</source>
        <translation>eine Größe in %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a colour such as &quot;#c0503c&quot;</source>
        <translation>eine Farbe wie &quot;#c0503c&quot;</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>ein Punkt</translation>
    </message>
    <message>
        <source>an area</source>
        <translation>eine Fläche</translation>
    </message>
    <message>
        <source>one %1</source>
        <translation>ein Exemplar von %1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>somewhere to go</source>
        <translation>ein Ziel</translation>
    </message>
    <message>
        <source>several of %1</source>
        <translation>eine Gruppe von %1</translation>
    </message>
    <message>
        <source>a list with %1 in each item</source>
        <translation>eine Liste (je Eintrag %1)</translation>
    </message>
    <message>
        <source>a role, a cast, a group or a list</source>
        <translation>eine Rolle, eine Besetzung, eine Gruppe oder eine Liste</translation>
    </message>
    <message>
        <source>this should be %1, but it is %2</source>
        <translation>dies sollte %1 sein, ist aber %2</translation>
    </message>
    <message>
        <source>this should be %1; give it a unit, as in &apos;%2&apos;</source>
        <translation>dies sollte %1 sein; geben Sie eine Einheit an, etwa „%2“</translation>
    </message>
    <message>
        <source>this should be %1, but it is %2; pick one with &apos;any&apos; or &apos;nearest&apos;</source>
        <translation>dies sollte %1 sein, ist aber %2; wählen Sie eines mit „any“ oder „nearest“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not work with %2</source>
        <translation>„%1“ passt nicht hierzu: %2</translation>
    </message>
    <message>
        <source>%1 can never equal %2</source>
        <translation>%1 und %2 können nie gleich sein</translation>
    </message>
    <message>
        <source>the items of a list must be alike, but this is %1 after %2</source>
        <translation>die Einträge einer Liste müssen gleichartig sein, doch dies ist %1, und davor steht %2</translation>
    </message>
    <message>
        <source>the square root of %1 has no unit</source>
        <translation>%1 hat keine Quadratwurzel mit gültiger Einheit</translation>
    </message>
    <message>
        <source>a quantity with a unit can only be raised to a fixed whole number</source>
        <translation>eine Größe mit Einheit lässt sich nur mit einer festen ganzen Zahl potenzieren</translation>
    </message>
    <message>
        <source>a point has two numbers, as in (3, 4.5)</source>
        <translation>ein Punkt hat zwei Zahlen, etwa (3, 4.5)</translation>
    </message>
    <message>
        <source>this needs three numbers, as in (0.5, 1, 0.2)</source>
        <translation>hier sind drei Zahlen nötig, etwa (0.5, 1, 0.2)</translation>
    </message>
    <message>
        <source>there is no %1; the last is number %2</source>
        <translation>%1 gibt es nicht; die letzte Nummer ist %2</translation>
    </message>
    <message>
        <source>nothing here is called &apos;%1&apos;</source>
        <translation>nichts heißt hier „%1“</translation>
    </message>
    <message>
        <source>there is no role called &apos;%1&apos;</source>
        <translation>es gibt keine Rolle namens „%1“</translation>
    </message>
    <message>
        <source>there is no action called &apos;%1&apos;</source>
        <translation>es gibt keine Aktion namens „%1“</translation>
    </message>
    <message>
        <source>there is no trait called &apos;%1&apos;</source>
        <translation>es gibt keine Eigenschaft namens „%1“</translation>
    </message>
    <message>
        <source>there is no constraint called &apos;%1&apos;</source>
        <translation>es gibt keine Einschränkung namens „%1“</translation>
    </message>
    <message>
        <source>there is no function called &apos;%1&apos;</source>
        <translation>es gibt keine Funktion namens „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a role nor a type such as Number, Length, Duration or Text</source>
        <translation>„%1“ ist weder eine Rolle noch ein Typ wie Number, Length, Duration oder Text</translation>
    </message>
    <message>
        <source>the library has no file &apos;%1&apos;; it has %2</source>
        <translation>die Bibliothek hat keine Datei „%1“; sie enthält %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of: %2</source>
        <translation>„%1“ gehört nicht zu: %2</translation>
    </message>
    <message>
        <source>%1; add &apos;use library.%2&apos;, which has it</source>
        <translation>%1; ergänzen Sie „use library.%2“, dort steht es</translation>
    </message>
    <message>
        <source>%1 has no metric &apos;%2&apos;</source>
        <translation>%1 hat keinen Kennwert „%2“</translation>
    </message>
    <message>
        <source>%1 has no metric &apos;%2&apos;, because only an actor, a prop, a place or a door has metrics</source>
        <translation>%1 hat keinen Kennwert „%2“, denn nur Akteure, Requisiten, Orte und Türen haben Kennwerte</translation>
    </message>
    <message>
        <source>there is no &apos;self&apos; here, because this does not belong to an actor</source>
        <translation>hier gibt es kein „self“, weil dies zu keinem Akteur gehört</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already declared on line %2</source>
        <translation>„%1“ ist schon in Zeile %2 deklariert</translation>
    </message>
    <message>
        <source>there is already a &apos;scenario&apos; on line %1</source>
        <translation>in Zeile %1 steht schon ein „scenario“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is part of the core library and cannot be replaced; declare something with another name that builds on it</source>
        <translation>„%1“ gehört zur Kernbibliothek und lässt sich nicht ersetzen; deklarieren Sie unter anderem Namen etwas, das darauf aufbaut</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means the metric here, not the setting of that name; rename one of them</source>
        <translation>„%1“ meint hier den Kennwert, nicht die gleichnamige Einstellung; benennen Sie eines von beiden um</translation>
    </message>
    <message>
        <source>&apos;%1&apos; depends on itself</source>
        <translation>„%1“ hängt von sich selbst ab</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes %2 value(s), but is given %3</source>
        <translation>„%1“ erwartet %2 Wert(e), erhält aber %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already the permanent name of &apos;%2&apos;; change or remove the &apos;formerly&apos;</source>
        <translation>„%1“ ist schon der dauerhafte Name von „%2“; ändern oder entfernen Sie das „formerly“</translation>
    </message>
    <message>
        <source>this text has a &apos;{&apos; without a name and a &apos;}&apos; after it; write &apos;{{&apos; for the brace itself</source>
        <translation>in diesem Text folgen auf eine „{“ kein Name und keine „}“; schreiben Sie „{{“ für die Klammer selbst</translation>
    </message>
    <message>
        <source>this must be known before the run starts, so it can use numbers, settings and functions, but not chance, metrics or what is on stage</source>
        <translation>dies muss vor dem Lauf feststehen; erlaubt sind Zahlen, Einstellungen und Funktionen, nicht aber Zufall, Kennwerte oder das Geschehen auf der Bühne</translation>
    </message>
    <message>
        <source>a list or an area must be known before the run starts, so it cannot depend on chance, metrics or parameters</source>
        <translation>eine Liste oder Fläche muss vor dem Lauf feststehen und darf daher nicht von Zufall, Kennwerten oder Parametern abhängen</translation>
    </message>
    <message>
        <source>this is too involved to work out in one go; split it with &apos;let&apos; or a function</source>
        <translation>dies ist zu verwickelt für einen Zug; teilen Sie es mit „let“ oder einer Funktion auf</translation>
    </message>
    <message>
        <source>there are more than %1 parameters and names in use here; split this into smaller actions</source>
        <translation>hier sind mehr als %1 Parameter und Namen in Gebrauch; teilen Sie dies in kleinere Aktionen auf</translation>
    </message>
    <message>
        <source>only a metric can be changed, and &apos;%1&apos; is not one</source>
        <translation>nur ein Kennwert lässt sich ändern, und „%1“ ist keiner</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is derived, so it follows from other metrics and cannot be changed</source>
        <translation>„%1“ ist abgeleitet, folgt also aus anderen Kennwerten und lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>only the actor&apos;s own metrics can be changed here</source>
        <translation>hier lassen sich nur die eigenen Kennwerte des Akteurs ändern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; only works on numbers</source>
        <translation>„%1“ geht nur mit Zahlen</translation>
    </message>
    <message>
        <source>a cost is added to, as in &apos;risk += 2&apos;, and must be declared, as in &apos;cost risk&apos;</source>
        <translation>Kosten werden erhöht, etwa mit „risk += 2“, und müssen deklariert sein, etwa mit „cost risk“</translation>
    </message>
    <message>
        <source>a cost is a number, with or without a unit</source>
        <translation>Kosten sind eine Zahl, mit oder ohne Einheit</translation>
    </message>
    <message>
        <source>the metric &apos;%1&apos; needs a starting value or a type, as in &apos;metric %1 = 0&apos;</source>
        <translation>der Kennwert „%1“ braucht einen Anfangswert oder einen Typ, etwa „metric %1 = 0“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is inherited, and must stay a stored metric or a derived one as it was</source>
        <translation>„%1“ ist geerbt und muss wie bisher ein gespeicherter oder ein abgeleiteter Kennwert bleiben</translation>
    </message>
    <message>
        <source>only %1 can do &apos;%2&apos;, but this is for %3</source>
        <translation>nur %1 kann „%2“ ausführen, dies gilt aber für %3</translation>
    </message>
    <message>
        <source>the trait &apos;%1&apos; is for %2, not %3</source>
        <translation>die Eigenschaft „%1“ gilt für %2, nicht für %3</translation>
    </message>
    <message>
        <source>the role &apos;%1&apos; is not a kind of %2</source>
        <translation>die Rolle „%1“ ist keine Art von %2</translation>
    </message>
    <message>
        <source>a group is made of actors, props, places, casts, roles and other groups</source>
        <translation>eine Gruppe besteht aus Akteuren, Requisiten, Orten, Besetzungen, Rollen und anderen Gruppen</translation>
    </message>
    <message>
        <source>this %1 needs a clause such as &apos;%2&apos;</source>
        <translation>diese „%1“-Deklaration braucht eine Angabe wie „%2“</translation>
    </message>
    <message>
        <source>a hole cuts the area before it, and there is none</source>
        <translation>ein Loch schneidet die Fläche davor aus, aber dort steht keine</translation>
    </message>
    <message>
        <source>this must be above zero</source>
        <translation>dies muss größer als null sein</translation>
    </message>
    <message>
        <source>this cannot be below zero</source>
        <translation>dies darf nicht kleiner als null sein</translation>
    </message>
    <message>
        <source>this must lie between %1 and %2</source>
        <translation>dies muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>this would put more than %1 things on stage</source>
        <translation>dies brächte mehr als %1 Dinge auf die Bühne</translation>
    </message>
    <message>
        <source>the point %1 is more than %2 from the origin; coordinates are in metres</source>
        <translation>der Punkt %1 liegt mehr als %2 vom Ursprung entfernt; Koordinaten sind in Metern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a real date and time</source>
        <translation>„%1“ ist kein gültiges Datum mit Uhrzeit</translation>
    </message>
    <message>
        <source>say where the props go: either &apos;from ... to ...&apos; or &apos;in&apos; a place</source>
        <translation>geben Sie an, wohin die Requisiten kommen: mit „from ... to ...“ oder mit „in“ und einem Ort</translation>
    </message>
    <message>
        <source>the scale of a prop must lie between %1 and %2</source>
        <translation>der Maßstab einer Requisite muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>there is no room in &apos;%1&apos; to scatter props</source>
        <translation>in „%1“ ist kein Platz, um Requisiten zu verteilen</translation>
    </message>
    <message>
        <source>a camera cannot look at the very point where it stands</source>
        <translation>eine Kamera kann nicht auf den Punkt blicken, an dem sie steht</translation>
    </message>
    <message>
        <source>a choice needs at least one option</source>
        <translation>eine Auswahl braucht mindestens eine Option</translation>
    </message>
    <message>
        <source>%1 has no body, so it cannot be put anywhere; make the role a kind of Person</source>
        <translation>%1 hat keinen Körper und lässt sich daher nirgends aufstellen; leiten Sie die Rolle von Person ab</translation>
    </message>
    <message>
        <source>there is no setting called &apos;%1&apos;</source>
        <translation>es gibt keine Einstellung namens „%1“</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; needs %2, such as %3, but was given &apos;%4&apos;</source>
        <translation>für die Einstellung „%1“ ist %2 nötig, etwa %3; angegeben wurde „%4“</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; must lie between %2 and %3, but is %4</source>
        <translation>die Einstellung „%1“ muss zwischen %2 und %3 liegen, ist aber %4</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; must be one of %2, but is &apos;%3&apos;</source>
        <translation>die Einstellung „%1“ muss einer der Werte %2 sein, ist aber „%3“</translation>
    </message>
    <message>
        <source>Never enters %1 (%2)</source>
        <translation>Betritt nie %1 (%2)</translation>
    </message>
    <message>
        <source>Never enters %1 where %3 (%2)</source>
        <translation>Betritt nie %1, wo %3 gilt (%2)</translation>
    </message>
    <message>
        <source>Avoids %1 (%2)</source>
        <translation>Meidet %1 (%2)</translation>
    </message>
    <message>
        <source>Avoids %1 where %3 (%2)</source>
        <translation>Meidet %1, wo %3 gilt (%2)</translation>
    </message>
    <message>
        <source>Never does %1 (%2)</source>
        <translation>Führt %1 nie aus (%2)</translation>
    </message>
    <message>
        <source>Never does %1 when %3 (%2)</source>
        <translation>Führt %1 nie aus, wenn %3 gilt (%2)</translation>
    </message>
    <message>
        <source>this divides by zero</source>
        <translation>hier wird durch null geteilt</translation>
    </message>
    <message>
        <source>this gives no usable number, as the root of a negative number or an enormous result would</source>
        <translation>dies ergibt keine brauchbare Zahl, wie bei der Wurzel einer negativen Zahl oder einem riesigen Ergebnis</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs somebody or something, but there is nobody</source>
        <translation>„%1“ braucht jemanden oder etwas, aber da ist niemand</translation>
    </message>
    <message>
        <source>%1 has no body, and so is nowhere</source>
        <translation>%1 hat keinen Körper und ist daher nirgends</translation>
    </message>
    <message>
        <source>there is no item number %1; the list has %2</source>
        <translation>es gibt keinen Eintrag Nummer %1; die Liste hat %2</translation>
    </message>
    <message>
        <source>there is nothing to pick from</source>
        <translation>es steht nichts zur Auswahl</translation>
    </message>
    <message>
        <source>there is nowhere to stand in %1</source>
        <translation>in %1 gibt es keinen Platz zum Stehen</translation>
    </message>
    <message>
        <source>this takes more than %1 operations to work out; narrow it with &apos;within&apos; or a smaller group</source>
        <translation>dies braucht mehr als %1 Rechenschritte; grenzen Sie es mit „within“ oder einer kleineren Gruppe ein</translation>
    </message>
    <message>
        <source>this depends on itself, or on a chain of more than %1 functions, groups and derived metrics</source>
        <translation>dies hängt von sich selbst ab oder von einer Kette aus mehr als %1 Funktionen, Gruppen und abgeleiteten Kennwerten</translation>
    </message>
    <message>
        <source>this must be known before the run starts, so it cannot depend on what is on stage</source>
        <translation>dies muss vor dem Lauf feststehen und darf daher nicht vom Geschehen auf der Bühne abhängen</translation>
    </message>
    <message>
        <source>the starting value of &apos;%1&apos; depends on itself</source>
        <translation>der Anfangswert von „%1“ hängt von sich selbst ab</translation>
    </message>
    <message>
        <source>a circle needs a radius above zero</source>
        <translation>ein Kreis braucht einen Radius über null</translation>
    </message>
    <message>
        <source>mend the errors first, or some uses of the name could be missed: %1</source>
        <translation>beheben Sie zuerst die Fehler, sonst könnten Vorkommen des Namens übersehen werden: %1</translation>
    </message>
    <message>
        <source>this scenario declares nothing called &apos;%1&apos;</source>
        <translation>dieses Szenario deklariert nichts namens „%1“</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; is already in use</source>
        <translation>der Name „%1“ ist schon vergeben</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; would not work here: %2</source>
        <translation>der Name „%1“ ist hier nicht möglich: %2</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>ein Name darf nicht leer sein</translation>
    </message>
    <message>
        <source>this block already has a &apos;%1&apos; clause; keep one of them</source>
        <translation>dieser Block hat schon eine Angabe „%1“; behalten Sie nur eine</translation>
    </message>
    <message>
        <source>%1 cannot start at %2, which is %3</source>
        <translation>%1 kann nicht bei %2 beginnen, denn das liegt %3</translation>
    </message>
    <message>
        <source>there is nowhere for %1 to stand in %2</source>
        <translation>in %2 gibt es keinen Platz zum Stehen für %1</translation>
    </message>
    <message>
        <source>there is no ground for %1 to stand on; add one, as in &apos;ground Floor { area rectangle((0, 0), (10, 10)) }&apos;</source>
        <translation>es gibt keinen Boden, auf dem %1 stehen könnte; ergänzen Sie einen, etwa „ground Floor { area rectangle((0, 0), (10, 10)) }“</translation>
    </message>
    <message>
        <source>%1 never entered, because somebody else stood on the spot</source>
        <translation>%1 ist nie aufgetreten, weil jemand anderes an der Stelle stand</translation>
    </message>
    <message>
        <source>%1 of %2 never found room to enter; give them more space or cast fewer</source>
        <translation>%1 von %2 fanden nie Platz zum Auftreten; schaffen Sie mehr Platz oder besetzen Sie weniger</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no %2; it can be %3</source>
        <translation>„%1“ ist kein Wert für %2; möglich sind %3</translation>
    </message>
    <message>
        <source>the cue %1 is for &apos;%2&apos;, but nobody of that name is on stage</source>
        <translation>das Stichwort %1 gilt „%2“, aber niemand dieses Namens ist auf der Bühne</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a unit, as m, cm, s, min, h, m/s and deg are</source>
        <translation>„%1“ ist keine Einheit wie m, cm, s, min, h, m/s oder deg</translation>
    </message>
    <message>
        <source>the way leaves the surfaces that they may use near %1</source>
        <translation>der Weg verlässt bei %1 die erlaubten Beläge</translation>
    </message>
    <message>
        <source>nobody can be kept from a take that is not finished</source>
        <translation>aus einer unfertigen Aufnahme kann niemand beibehalten werden</translation>
    </message>
    <message>
        <source>The trigger %1 orders it</source>
        <translation>Der Auslöser %1 ordnet es an</translation>
    </message>
    <message>
        <source>The reaction %1 answers %2, and nobody nearer is free to</source>
        <translation>Die Reaktion %1 antwortet auf %2, und niemand in größerer Nähe ist frei</translation>
    </message>
    <message>
        <source>the cue %1 was overruled for %2: %3</source>
        <translation>das Stichwort %1 wurde für %2 übergangen: %3</translation>
    </message>
    <message>
        <source>the cue %1 has to wait for %2, because %3 is more important</source>
        <translation>das Stichwort %1 muss bei %2 warten, weil %3 wichtiger ist</translation>
    </message>
    <message>
        <source>%1 asks it to join in %2</source>
        <translation>%1 bittet, bei %2 mitzumachen</translation>
    </message>
    <message>
        <source>%1 did not come to %2 within %3</source>
        <translation>%1 kam nicht binnen %3 zu %2</translation>
    </message>
    <message>
        <source>no %1 was free for %2 within %3</source>
        <translation>binnen %3 war niemand der Art %1 für %2 frei</translation>
    </message>
    <message>
        <source>a partner for %1 is not on stage</source>
        <translation>ein Partner für %1 ist nicht auf der Bühne</translation>
    </message>
    <message>
        <source>%1 will not, as it is ruled out by %2</source>
        <translation>%1 lehnt ab, weil %2 es ausschließt</translation>
    </message>
    <message>
        <source>%1 dropped out: %2</source>
        <translation>%1 ist ausgestiegen: %2</translation>
    </message>
    <message>
        <source>it was called off</source>
        <translation>es wurde abgesagt</translation>
    </message>
    <message>
        <source>%1 cannot have two parts in %2</source>
        <translation>%1 kann in %2 nicht zwei Parts haben</translation>
    </message>
    <message>
        <source>%1 is not something to get on</source>
        <translation>auf %1 kann man nicht steigen</translation>
    </message>
    <message>
        <source>%1 cannot be moved; give its role the clause &apos;portable&apos;</source>
        <translation>%1 lässt sich nicht bewegen; geben Sie der Rolle die Angabe „portable“</translation>
    </message>
    <message>
        <source>%1 is %2 away</source>
        <translation>%1 ist %2 entfernt</translation>
    </message>
    <message>
        <source>%1 is being carried by %2</source>
        <translation>%1 wird von %2 getragen</translation>
    </message>
    <message>
        <source>%1 is moving</source>
        <translation>%1 ist in Bewegung</translation>
    </message>
    <message>
        <source>both ends of %1 are taken</source>
        <translation>beide Enden von %1 sind besetzt</translation>
    </message>
    <message>
        <source>there is no ground beside %1 to step on to</source>
        <translation>neben %1 gibt es keinen Boden zum Absteigen</translation>
    </message>
    <message>
        <source>a vehicle needs one place to drive to, not several</source>
        <translation>ein Fahrzeug braucht ein einziges Ziel, nicht mehrere</translation>
    </message>
    <message>
        <source>It goes with %1</source>
        <translation>Es begleitet %1</translation>
    </message>
    <message>
        <source>%1 cannot be got to %2: %3</source>
        <translation>%1 lässt sich nicht zu %2 bringen: %3</translation>
    </message>
    <message>
        <source>only a list, a row of props or a cast with a fixed number of members has numbered items</source>
        <translation>nur eine Liste, eine Reihe von Requisiten oder eine Besetzung fester Größe hat nummerierte Einträge</translation>
    </message>
    <message>
        <source>there is no event, cue or trigger called &apos;%1&apos;</source>
        <translation>es gibt kein Ereignis, kein Stichwort und keinen Auslöser namens „%1“</translation>
    </message>
    <message>
        <source>these are timed from each other in a circle, so none of them can happen: %1</source>
        <translation>diese warten im Kreis aufeinander, daher kann nichts davon geschehen: %1</translation>
    </message>
    <message>
        <source>a time of day needs the scenario to say when it starts, as in &apos;starts 08:00&apos;</source>
        <translation>für eine Uhrzeit muss das Szenario seinen Beginn nennen, etwa mit „starts 08:00“</translation>
    </message>
    <message>
        <source>this gives a name to what the event is about, so it must be a plain name</source>
        <translation>dies benennt den Gegenstand des Ereignisses und muss daher ein einfacher Name sein</translation>
    </message>
    <message>
        <source>this only makes sense in a reaction to an event, which has an &apos;on&apos; clause</source>
        <translation>dies ist nur in einer Reaktion auf ein Ereignis sinnvoll, also mit der Angabe „on“</translation>
    </message>
    <message>
        <source>to be somewhere in time, the cue needs a time: &apos;at 12 s&apos; or &apos;3 s after&apos; an event</source>
        <translation>um rechtzeitig irgendwo zu sein, braucht das Stichwort eine Zeit: „at 12 s“ oder „3 s after“ mit einem Ereignis</translation>
    </message>
    <message>
        <source>a range of members needs &apos;for each&apos;; otherwise give one number</source>
        <translation>eine Spanne von Mitgliedern braucht „for each“; geben Sie sonst eine einzige Zahl an</translation>
    </message>
    <message>
        <source>this must be one member of a cast with a fixed number, as in &apos;Shoppers[7]&apos;</source>
        <translation>dies muss ein Mitglied einer Besetzung fester Größe sein, etwa „Shoppers[7]“</translation>
    </message>
    <message>
        <source>this member is already called &apos;%1&apos;</source>
        <translation>dieses Mitglied heißt schon „%1“</translation>
    </message>
    <message>
        <source>the cast &apos;%1&apos; would call for more of itself without end</source>
        <translation>die Besetzung „%1“ würde endlos mehr von sich selbst verlangen</translation>
    </message>
    <message>
        <source>with several performers, each needs a name, as in &apos;by head: Porter, foot: Porter&apos;</source>
        <translation>bei mehreren Ausführenden braucht jeder einen Namen, etwa „by head: Porter, foot: Porter“</translation>
    </message>
    <message>
        <source>this only makes sense in an action with several performers</source>
        <translation>dies ist nur in einer Aktion mit mehreren Ausführenden sinnvoll</translation>
    </message>
    <message>
        <source>this action has no performer called &apos;%1&apos;</source>
        <translation>diese Aktion hat keinen Ausführenden namens „%1“</translation>
    </message>
    <message>
        <source>only actors, props and places can be free</source>
        <translation>nur Akteure, Requisiten und Orte können frei sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; happens by its own timing; only an event can be announced</source>
        <translation>„%1“ geschieht zu seiner eigenen Zeit; nur ein Ereignis lässt sich verkünden</translation>
    </message>
    <message>
        <source>a role has the body of its parent; make it a kind of Person, Vehicle or Actor</source>
        <translation>eine Rolle hat den Körper ihrer Oberrolle; leiten Sie sie von Person, Vehicle oder Actor ab</translation>
    </message>
    <message>
        <source>Its time has come</source>
        <translation>Die Zeit dafür ist gekommen</translation>
    </message>
    <message>
        <source>It is timed from %1</source>
        <translation>Es richtet sich zeitlich nach %1</translation>
    </message>
    <message>
        <source>They touch</source>
        <translation>Sie berühren sich</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has come true</source>
        <translation>„%1“ ist eingetreten</translation>
    </message>
    <message>
        <source>the cue %1 was never given: %2</source>
        <translation>das Stichwort %1 wurde nie gegeben: %2</translation>
    </message>
    <message>
        <source>it is due at %1, and the run ended at %2</source>
        <translation>es ist bei %1 fällig, und der Lauf endete bei %2</translation>
    </message>
    <message>
        <source>it is timed from %1, which never happened</source>
        <translation>es richtet sich nach %1, was nie geschah</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never came true</source>
        <translation>„%1“ ist nie eingetreten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not hold at %2</source>
        <translation>„%1“ galt bei %2 nicht</translation>
    </message>
    <message>
        <source>%1 is still on the way when the cue %2 is due</source>
        <translation>%1 ist noch unterwegs, wenn das Stichwort %2 fällig ist</translation>
    </message>
    <message>
        <source>events keep setting each other off without any time passing; put a delay somewhere in the circle</source>
        <translation>Ereignisse lösen einander immer wieder aus, ohne dass Zeit vergeht; bauen Sie irgendwo im Kreis eine Verzögerung ein</translation>
    </message>
    <message>
        <source>%1 was to start on something that is not there, or is not a vehicle or a prop</source>
        <translation>%1 sollte auf etwas beginnen, das fehlt oder weder Fahrzeug noch Requisite ist</translation>
    </message>
    <message>
        <source>Its time on stage is up</source>
        <translation>Die Zeit auf der Bühne ist um</translation>
    </message>
    <message>
        <source>%1 cannot come on stage, because %2</source>
        <translation>%1 kann nicht auftreten: %2</translation>
    </message>
    <message>
        <source>The scenario was changed</source>
        <translation>Das Szenario wurde geändert</translation>
    </message>
    <message>
        <source>%1 is taken by %2</source>
        <translation>%1 ist von %2 belegt</translation>
    </message>
    <message>
        <source>%1 is full: it holds %2</source>
        <translation>%1 ist voll: es fasst %2</translation>
    </message>
    <message>
        <source>a comment begins with &apos;#&apos;</source>
        <translation>ein Kommentar beginnt mit „#“</translation>
    </message>
    <message>
        <source>the steps make no sense from &apos;%1&apos; on; join them with &apos;then&apos;, and write each as an action, such as LeaveBy(Exit), or as &apos;walk to&apos;, &apos;wait&apos; or &apos;say&apos;</source>
        <translation>ab „%1“ ergeben die Schritte keinen Sinn; verbinden Sie sie mit „then“, und schreiben Sie jeden als Aktion, etwa LeaveBy(Exit), oder als „walk to“, „wait“ oder „say“</translation>
    </message>
    <message>
        <source>a name is one word, or stands in quotes: &quot;%1 %2&quot;; or is a &apos;:&apos; missing?</source>
        <translation>ein Name ist ein einziges Wort oder steht in Anführungszeichen: &quot;%1 %2&quot;; oder fehlt ein „:“?</translation>
    </message>
    <message>
        <source>the run ends with %1 kept back by the door &apos;%2&apos;, which is closed</source>
        <translation>am Ende des Laufs hält die geschlossene Tür „%2“ noch %1 zurück</translation>
    </message>
    <message>
        <source>the run reached its length of %1 with %2 still on stage or waiting to enter; raise &apos;lasts&apos; to see it end</source>
        <translation>der Lauf hat seine Länge von %1 erreicht, während noch %2 auf der Bühne sind oder auf den Auftritt warten; erhöhen Sie „lasts“, um das Ende zu sehen</translation>
    </message>
    <message>
        <source>%1 had to wait %2 for room to enter, as may others of its cast</source>
        <translation>%1 musste %2 auf Platz zum Auftreten warten, wie vielleicht auch andere der Besetzung</translation>
    </message>
    <message>
        <source>inside a wall or outside the plan</source>
        <translation>in einer Wand oder außerhalb des Grundrisses</translation>
    </message>
    <message>
        <source>a scenario keeps actors from one take only; a retake holds all who were kept in it, so keep them from that</source>
        <translation>ein Szenario behält Akteure nur aus einer Aufnahme bei; eine Neuaufnahme enthält alle darin Beibehaltenen, nehmen Sie sie also von dort</translation>
    </message>
    <message>
        <source>the scenario has no kept take called &apos;%1&apos;; keep actors in the studio, or with &apos;troupe keep&apos;</source>
        <translation>das Szenario hat keine beibehaltene Aufnahme namens „%1“; behalten Sie Akteure im Studio oder mit „troupe keep“ bei</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be replayed: %2</source>
        <translation>„%1“ lässt sich nicht wiedergeben: %2</translation>
    </message>
    <message>
        <source>this must be the name of an actor, a cast or a role, or &apos;everyone&apos;</source>
        <translation>dies muss der Name eines Akteurs, einer Besetzung oder einer Rolle sein, oder „everyone“</translation>
    </message>
    <message>
        <source>nobody in &apos;%1&apos; goes by &apos;%2&apos;</source>
        <translation>niemand in „%1“ heißt „%2“</translation>
    </message>
    <message>
        <source>nobody in &apos;%1&apos; reacts to &apos;%2&apos;</source>
        <translation>niemand in „%1“ reagiert auf „%2“</translation>
    </message>
    <message>
        <source>%1 stays kept, because %2 is kept and they do %3 together</source>
        <translation>%1 bleibt beibehalten, weil %2 beibehalten wird und beide %3 gemeinsam ausführen</translation>
    </message>
    <message>
        <source>%1 stays kept, because %2 is kept and one carries the other</source>
        <translation>%1 bleibt beibehalten, weil %2 beibehalten wird und eines das andere trägt</translation>
    </message>
    <message>
        <source>%1, who is kept, runs into %2 at %3</source>
        <translation>%1 (beibehalten) stößt bei %3 mit %2 zusammen</translation>
    </message>
    <message>
        <source>%1 is kept, but at %2 is now %3</source>
        <translation>%1 wird beibehalten, steht bei %2 aber nun %3</translation>
    </message>
    <message>
        <source>%1 is kept, and still does %2 because of %3, which no longer happens at %4</source>
        <translation>%1 wird beibehalten und führt %2 weiter wegen %3 aus, was bei %4 nicht mehr geschieht</translation>
    </message>
    <message>
        <source>%1 is kept, and so does not follow %2</source>
        <translation>%1 wird beibehalten und folgt daher %2 nicht</translation>
    </message>
    <message>
        <source>%1 is kept, and still does %2, which the scenario no longer has</source>
        <translation>%1 wird beibehalten und führt weiter %2 aus, was es im Szenario nicht mehr gibt</translation>
    </message>
    <message>
        <source>%1 is kept, and does %2 although %3</source>
        <translation>%1 wird beibehalten und führt %2 aus, obwohl gilt: %3</translation>
    </message>
    <message>
        <source>%1 is kept from %2 on, but the scenario now brings them only at %3</source>
        <translation>%1 wird ab %2 beibehalten, tritt im Szenario nun aber erst bei %3 auf</translation>
    </message>
    <message>
        <source>%1 is kept, but the scenario no longer brings them on stage</source>
        <translation>%1 wird beibehalten, tritt im Szenario aber nicht mehr auf</translation>
    </message>
    <message>
        <source>&apos;%1&apos; ends at %2, and from then on nobody is kept</source>
        <translation>„%1“ endet bei %2, und danach wird niemand mehr beibehalten</translation>
    </message>
    <message>
        <source>the actor is kept from here on</source>
        <translation>der Akteur wird ab hier beibehalten</translation>
    </message>
    <message>
        <source>the actor is no longer kept</source>
        <translation>der Akteur wird nicht mehr beibehalten</translation>
    </message>
    <message>
        <source>%1 is kept from an earlier take</source>
        <translation>%1 wird aus einer früheren Aufnahme beibehalten</translation>
    </message>
    <message>
        <source>crop it with &apos;osmium extract --bbox %1 FILE -o part.osm.pbf&apos; (west, south, east, north), or export a few streets from openstreetmap.org</source>
        <translation>schneiden Sie sie mit „osmium extract --bbox %1 DATEI -o teil.osm.pbf“ zu (West, Süd, Ost, Nord), oder exportieren Sie ein paar Straßen von openstreetmap.org</translation>
    </message>
    <message>
        <source>export a few streets from openstreetmap.org, or crop a larger file with &apos;osmium extract --bbox WEST,SOUTH,EAST,NORTH FILE -o part.osm.pbf&apos;</source>
        <translation>exportieren Sie ein paar Straßen von openstreetmap.org, oder schneiden Sie eine größere Datei mit „osmium extract --bbox WEST,SÜD,OST,NORD DATEI -o teil.osm.pbf“ zu</translation>
    </message>
    <message>
        <source>this is not a whole OpenStreetMap file, and may have been cut short (%1); %2</source>
        <translation>dies ist keine vollständige OpenStreetMap-Datei, vielleicht wurde sie abgeschnitten (%1); %2</translation>
    </message>
    <message>
        <source>this map is too large, with over %1 points; %2</source>
        <translation>diese Karte ist mit über %1 Punkten zu groß; %2</translation>
    </message>
    <message>
        <source>this map is too large: it spans %1 km by %2 km, and the most is %3 km each way; %4</source>
        <translation>diese Karte ist zu groß: sie misst %1 km mal %2 km, erlaubt sind höchstens %3 km in jeder Richtung; %4</translation>
    </message>
    <message>
        <source>this map has no streets that cars may use; %1</source>
        <translation>diese Karte hat keine Straßen, die Autos befahren dürfen; %1</translation>
    </message>
    <message>
        <source>there is nowhere beside these streets for people to walk; import it with no people</source>
        <translation>neben diesen Straßen kann niemand gehen; importieren Sie die Karte ohne Personen</translation>
    </message>
    <message>
        <source>the map does not say which side traffic keeps to; going by where it lies, it is the %1</source>
        <translation>die Karte gibt nicht an, auf welcher Seite gefahren wird; nach ihrer Lage gilt „%1“</translation>
    </message>
    <message>
        <source>%1 left out (%2): %3</source>
        <translation>%1 ausgelassen (%2): %3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>buildings whose outline the file lacks in part</source>
        <translation>Gebäude, deren Umriss in der Datei unvollständig ist</translation>
    </message>
    <message>
        <source>parks and waters whose outline the file lacks in part</source>
        <translation>Parks und Gewässer, deren Umriss in der Datei unvollständig ist</translation>
    </message>
    <message>
        <source>roads and buildings outside the mapped area</source>
        <translation>Straßen und Gebäude außerhalb des Kartenausschnitts</translation>
    </message>
    <message>
        <source>driveways, car parks and roads closed to cars</source>
        <translation>Zufahrten, Parkplätze und für Autos gesperrte Straßen</translation>
    </message>
    <message>
        <source>scraps of road, and service roads that lead nowhere</source>
        <translation>Straßenreste und Erschließungswege, die nirgendwohin führen</translation>
    </message>
    <message>
        <source>railways and tram lines</source>
        <translation>Eisenbahn- und Straßenbahngleise</translation>
    </message>
    <message>
        <source>crossings and signals that are on none of the imported roads</source>
        <translation>Übergänge und Ampeln, die an keiner der importierten Straßen liegen</translation>
    </message>
    <message>
        <source>trees that would stand in a road or a building</source>
        <translation>Bäume, die auf einer Straße oder in einem Gebäude stünden</translation>
    </message>
    <message>
        <source>this cannot be done while on, or holding on to, %1; get off or let go first</source>
        <translation>das geht nicht, solange man sich auf %1 befindet oder daran festhält; erst absteigen oder loslassen</translation>
    </message>
    <message>
        <source>It is held up by %1</source>
        <translation>Aufgehalten durch: %1</translation>
    </message>
    <message>
        <source>a red light at the crossing</source>
        <translation>eine rote Ampel am Übergang</translation>
    </message>
    <message>
        <source>traffic on the crossing</source>
        <translation>Verkehr auf dem Übergang</translation>
    </message>
    <message>
        <source>the edge of the stage</source>
        <translation>der Rand der Bühne</translation>
    </message>
    <message>
        <source>the queue took too long</source>
        <translation>das Anstehen dauerte zu lange</translation>
    </message>
    <message>
        <source>there is no such service point on stage to queue for</source>
        <translation>auf der Bühne gibt es keinen solchen Schalter, an dem man anstehen könnte</translation>
    </message>
    <message>
        <source>%1 can be passed only if it is a service point, and from just before its front</source>
        <translation>%1 lässt sich nur passieren, wenn es ein Schalter ist, und nur von direkt davor</translation>
    </message>
    <message>
        <source>the far side of %1 is %2</source>
        <translation>die andere Seite von %1 ist %2</translation>
    </message>
    <message>
        <source>a red light</source>
        <translation>eine rote Ampel</translation>
    </message>
    <message>
        <source>the traffic ahead</source>
        <translation>der Verkehr voraus</translation>
    </message>
    <message>
        <source>people at the crossing</source>
        <translation>Personen am Übergang</translation>
    </message>
    <message>
        <source>somebody in the way</source>
        <translation>jemand, der im Weg steht</translation>
    </message>
    <message>
        <source>traffic that has the right of way</source>
        <translation>Verkehr, der Vorfahrt hat</translation>
    </message>
    <message>
        <source>a queue beyond the junction</source>
        <translation>ein Stau hinter der Kreuzung</translation>
    </message>
    <message>
        <source>the traffic in the next lane</source>
        <translation>der Verkehr auf der Nebenspur</translation>
    </message>
    <message>
        <source>a vehicle that stands in the lane</source>
        <translation>ein Fahrzeug, das auf der Spur steht</translation>
    </message>
    <message>
        <source>an accident</source>
        <translation>ein Unfall</translation>
    </message>
    <message>
        <source>something that blocks the road</source>
        <translation>etwas, das die Straße versperrt</translation>
    </message>
    <message>
        <source>no lane leads there from %1</source>
        <translation>von %1 führt keine Fahrspur dorthin</translation>
    </message>
    <message>
        <source>at %1 there is no getting past %2</source>
        <translation>bei %1 ist der Weg versperrt: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is minutes and seconds; for the time of day write &apos;%1 %2&apos;, and otherwise &apos;%3&apos;</source>
        <translation>„%1“ sind Minuten und Sekunden; schreiben Sie für die Uhrzeit „%1 %2“ und sonst „%3“</translation>
    </message>
    <message>
        <source>a vehicle needs somewhere to drive: add &apos;on Road&apos; for any road, or &apos;on&apos; and the name of a road or a path</source>
        <translation>ein Fahrzeug braucht etwas zum Befahren: ergänzen Sie „on Road“ für eine beliebige Straße, oder „on“ und den Namen einer Straße oder eines Pfads</translation>
    </message>
    <message>
        <source>this needs at least two different points</source>
        <translation>dies braucht mindestens zwei verschiedene Punkte</translation>
    </message>
    <message>
        <source>the level &apos;%1&apos; is already at this height</source>
        <translation>auf dieser Höhe liegt schon die Ebene „%1“</translation>
    </message>
    <message>
        <source>the height of a level cannot depend on a level</source>
        <translation>die Höhe einer Ebene kann nicht von einer Ebene abhängen</translation>
    </message>
    <message>
        <source>say where on %1, with &apos;at&apos; and a point or &apos;in&apos; and a place</source>
        <translation>geben Sie an, wo auf %1: mit „at“ und einem Punkt oder mit „in“ und einem Ort</translation>
    </message>
    <message>
        <source>both ends are on the same level; name another, as in &apos;to (6, 0) on Upstairs&apos;</source>
        <translation>beide Enden liegen auf derselben Ebene; nennen Sie eine andere, etwa „to (6, 0) on Upstairs“</translation>
    </message>
    <message>
        <source>a one-way road has no lanes the other way; give one number</source>
        <translation>eine Einbahnstraße hat keine Spuren in Gegenrichtung; geben Sie nur eine Zahl an</translation>
    </message>
    <message>
        <source>a road cannot be both a bridge and a tunnel; split it in two</source>
        <translation>eine Straße kann nicht zugleich Brücke und Tunnel sein; teilen Sie sie in zwei</translation>
    </message>
    <message>
        <source>a light is one actor at a junction or a crossing, as in &apos;actor Lights: TrafficLight at (0, 0)&apos;</source>
        <translation>eine Ampel ist ein einzelner Akteur an einer Kreuzung oder einem Übergang, etwa „actor Lights: TrafficLight at (0, 0)“</translation>
    </message>
    <message>
        <source>Obeys the rule of %1 (%2)</source>
        <translation>Hält sich an die Regel „%1“ (%2)</translation>
    </message>
    <message>
        <source>Obeys the rule of %1 when %3 (%2)</source>
        <translation>Hält sich an die Regel „%1“, wenn %3 (%2)</translation>
    </message>
    <message>
        <source>there is no road for %1 to drive on; add one, as in &apos;road Main { along [(0, 0), (100, 0)] }&apos;</source>
        <translation>es gibt keine Straße, auf der %1 fahren könnte; fügen Sie eine hinzu, etwa „road Main { along [(0, 0), (100, 0)] }“</translation>
    </message>
    <message>
        <source>the staircase &apos;%1&apos;</source>
        <translation>Treppe „%1“</translation>
    </message>
    <message>
        <source>the ramp &apos;%1&apos;</source>
        <translation>Rampe „%1“</translation>
    </message>
    <message>
        <source>the level &apos;%1&apos;</source>
        <translation>Ebene „%1“</translation>
    </message>
    <message>
        <source>ground level</source>
        <translation>Bodenebene</translation>
    </message>
    <message>
        <source>%1 at %2 is %3 long in the plan, but needs at least %4</source>
        <translation>%1 bei %2 ist im Grundriss %3 lang, braucht aber mindestens %4</translation>
    </message>
    <message>
        <source>%1 at %2 must join two levels of different heights</source>
        <translation>%1 bei %2 muss zwei Ebenen verschiedener Höhe verbinden</translation>
    </message>
    <message>
        <source>%1 at %2 is %3 wide, but must be from %4 to %5</source>
        <translation>%1 bei %2 ist %3 breit, muss aber %4 bis %5 breit sein</translation>
    </message>
    <message>
        <source>%1 at %2 needs speeds above zero, both up and down</source>
        <translation>%1 bei %2 braucht aufwärts wie abwärts Geschwindigkeiten über null</translation>
    </message>
    <message>
        <source>%1 runs into %2 at %3</source>
        <translation>%1 stößt bei %3 auf %2</translation>
    </message>
    <message>
        <source>%1 at %2 is too steep: it rises %3 in %4, and should be at least %5 long</source>
        <translation>%1 bei %2 ist zu steil: sie steigt um %3 auf %4 und sollte mindestens %5 lang sein</translation>
    </message>
    <message>
        <source>%1 ends at %2, where %3 has no floor to step onto</source>
        <translation>%1 endet bei %2, wo %3 keinen Boden zum Betreten hat</translation>
    </message>
    <message>
        <source>no stairs or ramps lead to %1 from %2</source>
        <translation>von %2 führen weder Treppen noch Rampen zu %1</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>in the opening for %1</source>
        <translation>in der Öffnung für %1</translation>
    </message>
    <message>
        <source>where the floor of another level leaves no headroom</source>
        <translation>dort, wo der Boden einer anderen Ebene keine Kopffreiheit lässt</translation>
    </message>
    <message>
        <source>no crossing leads to %1: the way is over the carriageway near %2</source>
        <translation>zu %1 führt kein Übergang: der Weg geht bei %2 über die Fahrbahn</translation>
    </message>
    <message>
        <source>%1 is on the carriageway, and they keep to the sidewalks</source>
        <translation>%1 liegt auf der Fahrbahn, und die Person bleibt auf den Gehwegen</translation>
    </message>
    <message>
        <source>%1 is cut off: no stairs or ramps lead to it from %2 on %3</source>
        <translation>%1 ist abgeschnitten: von %2 auf %3 führen weder Treppen noch Rampen dorthin</translation>
    </message>
    <message>
        <source>the road &apos;%1&apos; needs a line that is at least 1 m long</source>
        <translation>die Straße „%1“ braucht eine Linie von mindestens 1 m Länge</translation>
    </message>
    <message>
        <source>point %2 of the road &apos;%1&apos; is not within %3 of the middle of the stage at %4</source>
        <translation>Punkt %2 der Straße „%1“ liegt weiter als %3 von der Bühnenmitte bei %4 entfernt</translation>
    </message>
    <message>
        <source>the road &apos;%1&apos; has %2 and %3 lanes, but needs at least one, and at most %4 each way</source>
        <translation>die Straße „%1“ hat %2 und %3 Spuren, braucht aber mindestens eine und darf höchstens %4 je Richtung haben</translation>
    </message>
    <message>
        <source>the lanes of the road &apos;%1&apos; are %2 wide, but must be from 1 m to 10 m</source>
        <translation>die Spuren der Straße „%1“ sind %2 breit, müssen aber 1 m bis 10 m breit sein</translation>
    </message>
    <message>
        <source>the sidewalks of the road &apos;%1&apos; are %2 wide, but must be from 0 m to 50 m</source>
        <translation>die Gehwege der Straße „%1“ sind %2 breit, müssen aber 0 m bis 50 m breit sein</translation>
    </message>
    <message>
        <source>the speed limit of the road &apos;%1&apos; must be above zero</source>
        <translation>das Tempolimit der Straße „%1“ muss über null liegen</translation>
    </message>
    <message>
        <source>the roads &apos;%1&apos; and &apos;%2&apos; overlap at %3 without meeting; move them apart, or give them fewer or narrower lanes</source>
        <translation>die Straßen „%1“ und „%2“ überlappen sich bei %3, ohne sich zu treffen; rücken Sie sie auseinander, oder geben Sie ihnen weniger oder schmalere Spuren</translation>
    </message>
    <message>
        <source>the crossing &apos;%1&apos; at %2 is not on a road at ground level, so it is left out</source>
        <translation>der Übergang „%1“ bei %2 liegt auf keiner ebenerdigen Straße und wird daher ausgelassen</translation>
    </message>
    <message>
        <source>the crossing &apos;%1&apos; is %2 wide, but must be from 1 m to 30 m</source>
        <translation>der Übergang „%1“ ist %2 breit, muss aber 1 m bis 30 m breit sein</translation>
    </message>
    <message>
        <source>the light &apos;%1&apos; at %2 is not near a road, so it stops nobody</source>
        <translation>die Ampel „%1“ bei %2 steht an keiner Straße und hält daher niemanden an</translation>
    </message>
    <message>
        <source>the light &apos;%1&apos; at %2 stops nobody, since &apos;%3&apos; already works the lights there</source>
        <translation>die Ampel „%1“ bei %2 hält niemanden an, weil dort schon „%3“ den Verkehr regelt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no manner; it can be %2</source>
        <translation>„%1“ ist keine Verhaltensweise; möglich sind %2</translation>
    </message>
    <message>
        <source>buildings that enclose nothing</source>
        <translation>Gebäude, die nichts umschließen</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3</source>
        <translation>%1 und %2 stoßen bei %3 zusammen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a rule for repeating hourly or less often, such as FREQ=MONTHLY;BYDAY=-1FR</source>
        <translation>„%1“ ist keine Regel für stündliche oder seltenere Wiederholungen wie FREQ=MONTHLY;BYDAY=-1FR</translation>
    </message>
    <message>
        <source>this repeats more than %1 times by %2</source>
        <translation>dies wiederholt sich bis %2 mehr als %1-mal</translation>
    </message>
    <message>
        <source>there is no time zone called &apos;%1&apos;; write one such as Europe/Berlin or UTC+05:30</source>
        <translation>es gibt keine Zeitzone namens „%1“; möglich sind etwa Europe/Berlin oder UTC+05:30</translation>
    </message>
    <message>
        <source>this is not an iCalendar file, which starts with BEGIN:VCALENDAR</source>
        <translation>dies ist keine iCalendar-Datei; eine solche beginnt mit BEGIN:VCALENDAR</translation>
    </message>
    <message>
        <source>the calendar does not end with END:VCALENDAR, so it may have been cut short</source>
        <translation>der Kalender endet nicht mit END:VCALENDAR und ist daher womöglich abgeschnitten</translation>
    </message>
    <message>
        <source>the event &apos;%1&apos; has a date, a time or a rule that cannot be read: %2</source>
        <translation>der Termin „%1“ hat ein Datum, eine Uhrzeit oder eine Regel, die nicht lesbar ist: %2</translation>
    </message>
    <message>
        <source>the event &apos;%1&apos; has no start, and is left out</source>
        <translation>der Termin „%1“ hat keinen Beginn und wird ausgelassen</translation>
    </message>
    <message>
        <source>the file does not describe the time zone &apos;%1&apos;, so it is taken as %2 all year</source>
        <translation>die Datei beschreibt die Zeitzone „%1“ nicht, daher gilt das ganze Jahr %2</translation>
    </message>
    <message>
        <source>the file does not describe the time zone &apos;%1&apos;, so its times are taken as local</source>
        <translation>die Datei beschreibt die Zeitzone „%1“ nicht, daher gelten ihre Zeiten als Ortszeit</translation>
    </message>
    <message>
        <source>nobody in the scenario has the name of these attendees, who are noted in their schedules: %1</source>
        <translation>niemand im Szenario heißt wie diese Teilnehmer, die in ihren Terminen vermerkt sind: %1</translation>
    </message>
    <message>
        <source>no place in the scenario has the name of these locations, which are noted in their schedules: %1</source>
        <translation>kein Ort im Szenario heißt wie diese Ortsangaben, die in ihren Terminen vermerkt sind: %1</translation>
    </message>
    <message>
        <source>the time for %1 is up</source>
        <translation>die Zeit für %1 ist um</translation>
    </message>
    <message>
        <source>a schedule needs the scenario to say on which day it starts, as in &apos;starts 2026-03-02 08:00&apos;</source>
        <translation>für einen Termin muss das Szenario angeben, an welchem Tag es beginnt, etwa „starts 2026-03-02 08:00“</translation>
    </message>
    <message>
        <source>nobody will do this until the schedule says &apos;who&apos;</source>
        <translation>niemand wird dies tun, solange der Termin kein „who“ angibt</translation>
    </message>
    <message>
        <source>nothing that is scheduled falls in the run, which goes from %1 to %2</source>
        <translation>kein Termin fällt in den Lauf, der von %1 bis %2 dauert</translation>
    </message>
    <message>
        <source>a schedule says when with either &apos;every Mon, Wed 10:00 to 11:30&apos; or &apos;on 2026-03-02 10:00 to 11:30&apos;, and only the second can say how it &apos;repeats&apos;</source>
        <translation>ein Termin gibt seine Zeit entweder mit „every Mon, Wed 10:00 to 11:30“ oder mit „on 2026-03-02 10:00 to 11:30“ an, und nur die zweite Form erlaubt „repeats“</translation>
    </message>
    <message>
        <source>this needs a date as well, as in &apos;2026-03-02 %1&apos;</source>
        <translation>hier fehlt ein Datum, etwa „2026-03-02 %1“</translation>
    </message>
    <message>
        <source>there is no such day or time as &apos;%1&apos;</source>
        <translation>den Tag oder die Uhrzeit „%1“ gibt es nicht</translation>
    </message>
    <message>
        <source>this ends before it starts</source>
        <translation>dies endet, bevor es beginnt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a day of the week, &apos;weekday&apos; or &apos;day&apos;</source>
        <translation>„%1“ ist weder ein Wochentag noch „weekday“ oder „day“</translation>
    </message>
    <message>
        <source>The calendar has %1 at %2</source>
        <translation>Im Kalender steht %1 um %2</translation>
    </message>
    <message>
        <source>The calendar has %1 at %2 in %3</source>
        <translation>Im Kalender steht %1 um %2 in %3</translation>
    </message>
    <message>
        <source>%1 at %2 does not take place, because no %3 is free</source>
        <translation>%1 um %2 findet nicht statt, weil kein %3 frei ist</translation>
    </message>
    <message>
        <source>%1 is booked for both %2 at %3 and %4</source>
        <translation>%1 ist sowohl für %2 um %3 als auch für %4 gebucht</translation>
    </message>
    <message>
        <source>--assign names &apos;%1&apos;, but the scenario has no such people or place</source>
        <translation>--assign nennt „%1“, aber das Szenario hat weder Personen noch einen Ort dieses Namens</translation>
    </message>
    <message>
        <source>%1 has a mistake in the script, and must be mended there first</source>
        <translation>%1 hat einen Fehler im Skript, der zuerst dort behoben werden muss</translation>
    </message>
    <message>
        <source>%1 repeats by the rule %2, which cannot be moved that way; open the series and change the rule</source>
        <translation>%1 wiederholt sich nach der Regel %2, die sich so nicht verschieben lässt; öffnen Sie die Serie und ändern Sie die Regel</translation>
    </message>
    <message>
        <source>%1 at %2: %3</source>
        <translation>%1 um %2: %3</translation>
    </message>
    <message>
        <source>%1 and %2 others</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 cannot be at both %2 and %3</source>
        <translation>Für %1 überschneiden sich %2 und %3</translation>
    </message>
    <message>
        <source>%1 is booked for both %2 and %3</source>
        <translation>%1 ist sowohl für %2 als auch für %3 gebucht</translation>
    </message>
    <message>
        <source>No %1 is free for %2</source>
        <translation>Für %2 ist nichts der Art %1 frei</translation>
    </message>
    <message>
        <source>%1 has %2 people, but %3 seats %4</source>
        <translation>%1 hat %2 Teilnehmer, aber %3 hat nur Sitzplätze für %4</translation>
    </message>
    <message>
        <source>%1 has %2 people, but %3 holds %4</source>
        <translation>%1 hat %2 Teilnehmer, aber %3 fasst nur %4</translation>
    </message>
    <message>
        <source>%1 has %2 people, but %3 has floor space for %4</source>
        <translation>%1 hat %2 Teilnehmer, aber die Fläche von %3 reicht nur für %4</translation>
    </message>
    <message>
        <source>%1 will be late for %2: the walk from %3 takes %4, and there is %5 for it</source>
        <translation>Für %1 ist %2 nicht pünktlich zu erreichen: der Weg von %3 dauert %4, und es bleiben nur %5</translation>
    </message>
    <message>
        <source>%1 will be late for %2: the walk from %3 takes %4, and there is no break</source>
        <translation>Für %1 ist %2 nicht pünktlich zu erreichen: der Weg von %3 dauert %4, und es gibt keine Pause</translation>
    </message>
    <message>
        <source>%1 cannot get to %2: there is no way there from %3</source>
        <translation>Für %1 ist %2 nicht zu erreichen: von %3 führt kein Weg dorthin</translation>
    </message>
    <message>
        <source>%1 is above %2</source>
        <translation>%1 liegt über %2</translation>
    </message>
    <message>
        <source>%1 is below %2</source>
        <translation>%1 liegt unter %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>%1 is within %2 of %3</source>
        <translation>%1 ist höchstens %2 entfernt von %3</translation>
    </message>
    <message>
        <source>%1 is not within %2 of %3</source>
        <translation>%1 ist mehr als %2 entfernt von %3</translation>
    </message>
    <message>
        <source>%1 is in %2</source>
        <translation>%1 ist in %2</translation>
    </message>
    <message>
        <source>%1 is not in %2</source>
        <translation>%1 ist nicht in %2</translation>
    </message>
    <message>
        <source>%1 is one of %2</source>
        <translation>%1 gehört zu %2</translation>
    </message>
    <message>
        <source>%1 is not one of %2</source>
        <translation>%1 gehört nicht zu %2</translation>
    </message>
    <message>
        <source>%1 is doing %2</source>
        <translation>%1 ist beschäftigt mit %2</translation>
    </message>
    <message>
        <source>%1 is not doing %2</source>
        <translation>%1 ist nicht beschäftigt mit %2</translation>
    </message>
    <message>
        <source>%1 is free</source>
        <translation>%1 ist frei</translation>
    </message>
    <message>
        <source>%1 is not free</source>
        <translation>%1 ist nicht frei</translation>
    </message>
    <message>
        <source>%1 has the trait %2</source>
        <translation>%1 hat die Eigenschaft %2</translation>
    </message>
    <message>
        <source>%1 sees %2</source>
        <translation>%1 sieht %2</translation>
    </message>
    <message>
        <source>%1 hears %2</source>
        <translation>%1 hört %2</translation>
    </message>
    <message>
        <source>%1 has news for %2</source>
        <translation>%1 hat Neuigkeiten für %2</translation>
    </message>
    <message>
        <source>%1 has happened</source>
        <translation>%1 ist geschehen</translation>
    </message>
    <message>
        <source>%1 has not happened</source>
        <translation>%1 ist nicht geschehen</translation>
    </message>
    <message>
        <source>there is some %1 within %2</source>
        <translation>es gibt %1 im Umkreis von %2</translation>
    </message>
    <message>
        <source>there is no %1 within %2</source>
        <translation>es gibt nichts der Art %1 im Umkreis von %2</translation>
    </message>
    <message>
        <source>there is some %1 where %2</source>
        <translation>es gibt %1 mit der Bedingung %2</translation>
    </message>
    <message>
        <source>there is no %1 where %2</source>
        <translation>es gibt nichts der Art %1 mit der Bedingung %2</translation>
    </message>
    <message>
        <source>by a chance of %1</source>
        <translation>mit einer Chance von %1</translation>
    </message>
    <message>
        <source>%1 has the relation %3 to %2</source>
        <translation>%1 hat die Beziehung %3 zu %2</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>anything from %1 to %2</source>
        <translation>ein Wert von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 plus %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 geteilt durch %2</translation>
    </message>
    <message>
        <source>the lesser of %1 and %2</source>
        <translation>das Minimum von %1 und %2</translation>
    </message>
    <message>
        <source>the greater of %1 and %2</source>
        <translation>das Maximum von %1 und %2</translation>
    </message>
    <message>
        <source>the distance from %1 to %2</source>
        <translation>die Entfernung von %1 zu %2</translation>
    </message>
    <message>
        <source>the time since %1</source>
        <translation>die Zeit seit %1</translation>
    </message>
    <message>
        <source>the number of %1 within %2</source>
        <translation>die Anzahl von %1 im Umkreis von %2</translation>
    </message>
    <message>
        <source>the number of %1 where %2</source>
        <translation>die Anzahl von %1 mit der Bedingung %2</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>%1 (beliebig)</translation>
    </message>
    <message>
        <source>any %1 where %2</source>
        <translation>%1 (beliebig) mit der Bedingung %2</translation>
    </message>
    <message>
        <source>any free %1</source>
        <translation>%1 (beliebig, frei)</translation>
    </message>
    <message>
        <source>another %1</source>
        <translation>%1 (ein anderes Exemplar)</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>%1 (am nächsten)</translation>
    </message>
    <message>
        <source>the nearest free %1</source>
        <translation>%1 (am nächsten, frei)</translation>
    </message>
    <message>
        <source>the nearest %1 where %2</source>
        <translation>%1 (am nächsten) mit der Bedingung %2</translation>
    </message>
    <message>
        <source>somewhere in %1</source>
        <translation>irgendwo in %1</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird zu %2</translation>
    </message>
    <message>
        <source>%1 goes up by %2</source>
        <translation>%1 steigt um %2</translation>
    </message>
    <message>
        <source>%1 goes down by %2</source>
        <translation>%1 sinkt um %2</translation>
    </message>
    <message>
        <source>walk to %1</source>
        <translation>gehe zu %1</translation>
    </message>
    <message>
        <source>walk to %1 within %2</source>
        <translation>gehe zu %1 bis auf %2</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>warte %1</translation>
    </message>
    <message>
        <source>wait until %1</source>
        <translation>warte, bis gilt: %1</translation>
    </message>
    <message>
        <source>wait for %1</source>
        <translation>warte auf %1</translation>
    </message>
    <message>
        <source>turn to %1</source>
        <translation>wende dich zu %1</translation>
    </message>
    <message>
        <source>look at %1</source>
        <translation>blicke auf %1</translation>
    </message>
    <message>
        <source>look at %1 for %2</source>
        <translation>blicke auf %1 für %2</translation>
    </message>
    <message>
        <source>say %1</source>
        <translation>sage %1</translation>
    </message>
    <message>
        <source>tell %1 the news</source>
        <translation>erzähle %1 die Neuigkeiten</translation>
    </message>
    <message>
        <source>tell %1 about %2</source>
        <translation>erzähle %1 von %2</translation>
    </message>
    <message>
        <source>learn that %1</source>
        <translation>merke dir: %1</translation>
    </message>
    <message>
        <source>forget that %1</source>
        <translation>vergiss: %1</translation>
    </message>
    <message>
        <source>vanish from the stage</source>
        <translation>verschwinde von der Bühne</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>if %1 then %2</source>
        <translation>wenn %1 dann %2</translation>
    </message>
    <message>
        <source>if %1 then %2 otherwise %3</source>
        <translation>wenn %1 dann %2 sonst %3</translation>
    </message>
    <message>
        <source>again and again %1</source>
        <translation>immer wieder %1</translation>
    </message>
    <message>
        <source>repeat %1 times %2</source>
        <translation>wiederhole %1 Mal %2</translation>
    </message>
    <message>
        <source>the actor</source>
        <translation>der Akteur</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>die Zeit</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1’s %2</source>
        <translation>%2 von %1</translation>
    </message>
    <message>
        <source>the point %1</source>
        <translation>der Punkt %1</translation>
    </message>
    <message>
        <source>this should end before &apos;%1&apos;</source>
        <translation>dies sollte vor „%1“ enden</translation>
    </message>
    <message>
        <source>this is not an iCalendar file, and no row has headings such as Subject and Start Date</source>
        <translation>dies ist keine iCalendar-Datei, und keine Zeile hat Überschriften wie „Subject“ und „Start Date“</translation>
    </message>
    <message>
        <source>the appointment &apos;%1&apos; has no date</source>
        <translation>der Termin „%1“ hat kein Datum</translation>
    </message>
    <message>
        <source>the appointment &apos;%1&apos; ends before it starts</source>
        <translation>der Termin „%1“ endet, bevor er beginnt</translation>
    </message>
    <message>
        <source>the scenario already has %1 of these, which are left out</source>
        <translation>das Szenario enthält schon %1 davon; sie werden ausgelassen</translation>
    </message>
    <message>
        <source>no row has headings such as Name, Role, Count and Duty, or those of Outlook&apos;s contacts or tasks</source>
        <translation>keine Zeile hat Überschriften wie „Name“, „Role“, „Count“ und „Duty“ oder die der Kontakte oder Aufgaben von Outlook</translation>
    </message>
    <message>
        <source>the table has no people, roles or open duties</source>
        <translation>die Tabelle enthält keine Personen, Rollen oder offenen Aufgaben</translation>
    </message>
    <message>
        <source>the count &apos;%1&apos; is not a whole number from 0 to %2</source>
        <translation>die Anzahl „%1“ ist keine ganze Zahl von 0 bis %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the column &apos;%2&apos; is not between %3 and %4</source>
        <translation>„%1“ in der Spalte „%2“ liegt nicht zwischen %3 und %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a unit for the column &apos;%2&apos;</source>
        <translation>„%1“ ist keine Einheit für die Spalte „%2“</translation>
    </message>
    <message>
        <source>this row has no name, role or group</source>
        <translation>diese Zeile hat weder Namen noch Rolle noch Gruppe</translation>
    </message>
    <message>
        <source>this contact has no name, and is left out</source>
        <translation>dieser Kontakt hat keinen Namen und wird ausgelassen</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos; here, but &apos;%3&apos; on line %4</source>
        <translation>%1 hat hier „%2“, in Zeile %4 aber „%3“</translation>
    </message>
    <message>
        <source>the name %1 is taken, so this one is called %2</source>
        <translation>der Name %1 ist vergeben, daher lautet er hier %2</translation>
    </message>
    <message>
        <source>the duty &apos;%1&apos; has days or an end, but no start time</source>
        <translation>die Aufgabe „%1“ hat Tage oder ein Ende, aber keine Startzeit</translation>
    </message>
    <message>
        <source>this row has times, but no duty</source>
        <translation>diese Zeile hat Zeiten, aber keine Aufgabe</translation>
    </message>
    <message>
        <source>some tasks name nobody, so they are given to &apos;%1&apos;, after the file</source>
        <translation>einige Aufgaben nennen niemanden und gehen daher an „%1“, benannt nach der Datei</translation>
    </message>
    <message>
        <source>the scenario already has these, who stay as they are: %1</source>
        <translation>diese gibt es im Szenario schon, und sie bleiben unverändert: %1</translation>
    </message>
    <message>
        <source>%1 has a routine already or cannot be given one, so its duties are noted in a comment</source>
        <translation>%1 hat schon eine Routine oder kann keine erhalten, daher sind die Aufgaben in einem Kommentar vermerkt</translation>
    </message>
    <message>
        <source>no place in the scenario has the name of these locations, which are noted in comments: %1</source>
        <translation>kein Ort im Szenario heißt wie diese Ortsangaben, die in Kommentaren vermerkt sind: %1</translation>
    </message>
    <message>
        <source>the date &apos;%1&apos; could be %2 or %3, and nothing in the file settles it; give --dates day-first or --dates month-first, or write dates with the year first</source>
        <translation>das Datum „%1“ kann %2 oder %3 bedeuten, und nichts in der Datei klärt das; geben Sie --dates day-first oder --dates month-first an, oder schreiben Sie das Jahr zuerst</translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 has the day first, but &apos;%3&apos; on line %4 has the month first; write all dates in one way</source>
        <translation>bei „%1“ in Zeile %2 steht der Tag zuerst, bei „%3“ in Zeile %4 aber der Monat; schreiben Sie alle Datumsangaben einheitlich</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date such as 2026-03-02</source>
        <translation>„%1“ ist kein Datum wie 2026-03-02</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a time of day such as 9:30 or 2 pm</source>
        <translation>„%1“ ist keine Uhrzeit wie 9:30 oder 2 pm</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not name days of the week, as &apos;Mon, Wed&apos;, &apos;Mon-Fri&apos; and &apos;daily&apos; do</source>
        <translation>„%1“ nennt keine Wochentage, anders als „Mon, Wed“, „Mon-Fri“ oder „daily“</translation>
    </message>
    <message>
        <source>%1 is %2%, which is urgent</source>
        <translation>%1 liegt bei %2 % und ist damit dringend</translation>
    </message>
    <message>
        <source>%1 is %2%, and there is time for it</source>
        <translation>%1 liegt bei %2 %, und es ist Zeit dafür</translation>
    </message>
    <message>
        <source>%1 is %2%, and there is time for it on the way to %3</source>
        <translation>%1 liegt bei %2 %, und auf dem Weg zu %3 ist Zeit dafür</translation>
    </message>
    <message>
        <source>%1 was %2%, but %3</source>
        <translation>%1 lag bei %2 %, aber %3</translation>
    </message>
    <message>
        <source>the detour would make %1 %2 min late for %3</source>
        <translation>durch den Umweg käme %1 zu %3 um %2 min zu spät</translation>
    </message>
    <message>
        <source>it is not yet strong enough to break off the routine</source>
        <translation>es ist noch nicht stark genug, um die Routine zu unterbrechen</translation>
    </message>
    <message>
        <source>it can be seen to on the way to %1</source>
        <translation>es lässt sich auf dem Weg zu %1 erledigen</translation>
    </message>
    <message>
        <source>there is no way to meet it: %1</source>
        <translation>es lässt sich nicht stillen: %1</translation>
    </message>
    <message>
        <source>%1 s of walking</source>
        <translation>%1 s Fußweg</translation>
    </message>
    <message>
        <source>there is no route to %1</source>
        <translation>es gibt keinen Weg zu %1</translation>
    </message>
    <message>
        <source>%1 has been met meanwhile</source>
        <translation>%1 wurde inzwischen gestillt</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1, denn es gilt: %2</translation>
    </message>
    <message>
        <source>The goal %1 wants &apos;%2&apos;</source>
        <translation>Das Ziel %1 verlangt „%2“</translation>
    </message>
    <message>
        <source>the goal %1 is reached</source>
        <translation>das Ziel %1 ist erreicht</translation>
    </message>
    <message>
        <source>%1, but %2 is more important</source>
        <translation>%1, aber %2 ist wichtiger</translation>
    </message>
    <message>
        <source>saw that %1</source>
        <translation>hat gesehen: %1</translation>
    </message>
    <message>
        <source>was told by %2 that %1</source>
        <translation>hat von %2 erfahren: %1</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>it is at %1</source>
        <translation>es befindet sich bei %1</translation>
    </message>
    <message>
        <source>only one thing can be looked at, not several</source>
        <translation>ansehen lässt sich nur eines, nicht mehreres zugleich</translation>
    </message>
    <message>
        <source>has learnt that this is so</source>
        <translation>hat erfahren, dass dies zutrifft</translation>
    </message>
    <message>
        <source>no longer takes this to be so</source>
        <translation>hält dies nicht mehr für zutreffend</translation>
    </message>
    <message>
        <source>the want of a free %1</source>
        <translation>das Warten darauf, dass %1 frei wird</translation>
    </message>
    <message>
        <source>no %1 is free</source>
        <translation>nichts der Art %1 ist frei</translation>
    </message>
    <message>
        <source>there is no suitable %1</source>
        <translation>es gibt nichts Passendes der Art %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 was interrupted, and cannot go on from here</source>
        <translation>%1 wurde unterbrochen und lässt sich von hier aus nicht fortsetzen</translation>
    </message>
    <message>
        <source>there is no need called &apos;%1&apos;</source>
        <translation>es gibt kein Bedürfnis namens „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already the name of a cost</source>
        <translation>„%1“ ist schon der Name einer Kostenart</translation>
    </message>
    <message>
        <source>nobody has this need; add &apos;for&apos; and a role after its name, or &apos;needs %1&apos; to a role</source>
        <translation>niemand hat dieses Bedürfnis; ergänzen Sie nach seinem Namen „for“ und eine Rolle, oder „needs %1“ in einer Rolle</translation>
    </message>
    <message>
        <source>the level of a need is from 0% to 100%; is the &apos;%&apos; missing?</source>
        <translation>die Stärke eines Bedürfnisses reicht von 0% bis 100%; fehlt das „%“?</translation>
    </message>
    <message>
        <source>there is no fact called &apos;%1&apos;</source>
        <translation>es gibt keine Tatsache namens „%1“</translation>
    </message>
    <message>
        <source>a fact is about actors, props or places, as in &apos;fact friend(a: Person, b: Person)&apos;</source>
        <translation>eine Tatsache betrifft Akteure, Requisiten oder Orte, etwa „fact friend(a: Person, b: Person)“</translation>
    </message>
    <message>
        <source>only a fact about two things can hold both ways</source>
        <translation>nur eine Tatsache über zwei Dinge kann in beide Richtungen gelten</translation>
    </message>
    <message>
        <source>a kind of %1 must begin with the same parameters, though it may narrow their roles; &apos;%2&apos; is missing or differs</source>
        <translation>eine Art von %1 muss mit denselben Parametern beginnen, darf deren Rollen aber eingrenzen; „%2“ fehlt oder weicht ab</translation>
    </message>
    <message>
        <source>%1 has several performers, so it cannot be given a time with &apos;for&apos;; give it a parameter instead</source>
        <translation>%1 hat mehrere Ausführende und kann daher mit „for“ keine Dauer erhalten; verwenden Sie stattdessen einen Parameter</translation>
    </message>
    <message>
        <source>nobody arrives unless the schedule has a &apos;where&apos;</source>
        <translation>niemand kommt an, solange der Termin kein „where“ angibt</translation>
    </message>
    <message>
        <source>rows need two opposite corners, as in &apos;props Seats: 40 Chair from (0, 0) to (9, 6)&apos;</source>
        <translation>Reihen brauchen zwei gegenüberliegende Ecken, etwa „props Seats: 40 Chair from (0, 0) to (9, 6)“</translation>
    </message>
    <message>
        <source>Knows of %1 only by seeing or being told (%2)</source>
        <translation>Weiß von %1 nur durch Sehen oder Hörensagen (%2)</translation>
    </message>
    <message>
        <source>the scenario does not say on which day and at what time it starts; count from the start, as in 42s</source>
        <translation>das Szenario gibt nicht an, an welchem Tag und um welche Uhrzeit es beginnt; zählen Sie ab dem Beginn, etwa 42s</translation>
    </message>
    <message>
        <source>the closed door %1, and there is no other way</source>
        <translation>die geschlossene Tür %1, und es gibt keinen anderen Weg</translation>
    </message>
    <message>
        <source>%1 was still on the way when %2 ended</source>
        <translation>%1 war noch unterwegs, als %2 endete</translation>
    </message>
    <message>
        <source>there is some %1 within %2 of %3</source>
        <translation>es gibt %1 im Umkreis von %2 um %3</translation>
    </message>
    <message>
        <source>there is no %1 within %2 of %3</source>
        <translation>es gibt nichts der Art %1 im Umkreis von %2 um %3</translation>
    </message>
    <message>
        <source>for every %1 it holds that %2</source>
        <translation>für alle der Art %1 gilt: %2</translation>
    </message>
    <message>
        <source>there is some %1 called %2 where %3</source>
        <translation>es gibt %1 namens %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>there is no %1 called %2 where %3</source>
        <translation>es gibt nichts der Art %1 namens %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>for every %1 called %2 it holds that %3</source>
        <translation>für alle der Art %1 namens %2 gilt: %3</translation>
    </message>
    <message>
        <source>for every %1 called %2 where %3 it holds that %4</source>
        <translation>für alle der Art %1 namens %2 mit der Bedingung %3 gilt: %4</translation>
    </message>
    <message>
        <source>for most %1 called %2 it holds that %3</source>
        <translation>für die meisten der Art %1 namens %2 gilt: %3</translation>
    </message>
    <message>
        <source>%1 touches %2</source>
        <translation>%1 berührt %2</translation>
    </message>
    <message>
        <source>some %1 touches %2</source>
        <translation>etwas der Art %1 berührt %2</translation>
    </message>
    <message>
        <source>no %1 touches %2</source>
        <translation>nichts der Art %1 berührt %2</translation>
    </message>
    <message>
        <source>%1 touches some %2</source>
        <translation>%1 berührt etwas der Art %2</translation>
    </message>
    <message>
        <source>some %1 touches another %2</source>
        <translation>etwas der Art %1 berührt etwas anderes der Art %2</translation>
    </message>
    <message>
        <source>no %1 touches another %2</source>
        <translation>nichts der Art %1 berührt etwas anderes der Art %2</translation>
    </message>
    <message>
        <source>the number of %1 called %2 where %3</source>
        <translation>die Anzahl von %1 namens %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>the sum over %1 called %2 of %3</source>
        <translation>die Summe über %1 namens %2 von %3</translation>
    </message>
    <message>
        <source>decide by %1</source>
        <translation>entscheide nach %1</translation>
    </message>
    <message>
        <source>%1 cannot depend on itself</source>
        <translation>%1 kann nicht von sich selbst abhängen</translation>
    </message>
    <message>
        <source>%1 already depends on %2</source>
        <translation>%1 hängt schon von %2 ab</translation>
    </message>
    <message>
        <source>%1 is a utility, and nothing can depend on a utility</source>
        <translation>%1 ist ein Nutzenknoten, und davon kann nichts abhängen</translation>
    </message>
    <message>
        <source>that arc would close a cycle: %1</source>
        <translation>diese Kante würde einen Zyklus schließen: %1</translation>
    </message>
    <message>
        <source>the table of %1 would have more than %2 numbers; gather some of its parents in a node of their own, or make it noisy</source>
        <translation>die Tabelle von %1 hätte mehr als %2 Zahlen; fassen Sie einige Elternknoten in einem eigenen Knoten zusammen, oder machen Sie einen Noisy-Knoten daraus</translation>
    </message>
    <message>
        <source>this network already has a node called %1</source>
        <translation>dieses Netz hat schon einen Knoten namens %1</translation>
    </message>
    <message>
        <source>%1 already has one called %2</source>
        <translation>bei %1 ist der Name %2 schon vergeben</translation>
    </message>
    <message>
        <source>%1 cannot do without %2, which is all that it has</source>
        <translation>%1 kommt nicht ohne %2 aus, denn sonst bliebe nichts übrig</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>a probability cannot be negative, as %1 is</source>
        <translation>eine Wahrscheinlichkeit darf nicht negativ sein, %1 ist es aber</translation>
    </message>
    <message>
        <source>%1 by %2 numbers do not fit here, where there is room for %3 by %4</source>
        <translation>%1 mal %2 Zahlen passen nicht hierher; Platz ist für %3 mal %4</translation>
    </message>
    <message>
        <source>the other numbers of row %1 already add up to more than 1</source>
        <translation>die übrigen Zahlen der Zeile %1 ergeben schon mehr als 1</translation>
    </message>
    <message>
        <source>the evidence on %1 is impossible, given the tables and the other evidence</source>
        <translation>die Evidenz für %1 ist angesichts der Tabellen und der übrigen Evidenz unmöglich</translation>
    </message>
    <message>
        <source>%1 is fed by %2 of %3, which gives no belief to match; its own table is used</source>
        <translation>%1 wird von %2 aus %3 gespeist, was keine passende Einschätzung liefert; es gilt die eigene Tabelle</translation>
    </message>
    <message>
        <source>node number %1 has no name</source>
        <translation>Knoten Nummer %1 hat keinen Namen</translation>
    </message>
    <message>
        <source>two nodes are called &apos;%1&apos;</source>
        <translation>zwei Knoten heißen „%1“</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; has no states</source>
        <translation>der Knoten „%1“ hat keine Zustände</translation>
    </message>
    <message>
        <source>the decision &apos;%1&apos; has no options</source>
        <translation>die Entscheidung „%1“ hat keine Optionen</translation>
    </message>
    <message>
        <source>the node &apos;%1&apos; has &apos;%2&apos; twice</source>
        <translation>der Knoten „%1“ hat „%2“ doppelt</translation>
    </message>
    <message>
        <source>a parent of &apos;%1&apos; is not in the network</source>
        <translation>ein Elternknoten von „%1“ gehört nicht zum Netz</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given &apos;%2&apos; twice</source>
        <translation>„%1“ hat „%2“ zweimal als Elternknoten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given the utility &apos;%2&apos;, but nothing can depend on a utility</source>
        <translation>„%1“ hat den Nutzenknoten „%2“ als Elternknoten, aber von einem Nutzenknoten kann nichts abhängen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; depends on itself, through the cycle %2</source>
        <translation>„%1“ hängt über den Zyklus %2 von sich selbst ab</translation>
    </message>
    <message>
        <source>the table of &apos;%1&apos; has the wrong size: it needs %2 numbers, and has %3</source>
        <translation>die Tabelle von „%1“ hat die falsche Größe: sie braucht %2 Zahlen und hat %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many parents for a table; give it fewer, or make it a noisy node</source>
        <translation>„%1“ hat zu viele Elternknoten für eine Tabelle; verringern Sie ihre Zahl, oder machen Sie einen Noisy-Knoten daraus</translation>
    </message>
    <message>
        <source>row %2 of the table of &apos;%1&apos; holds something that is not a finite number</source>
        <translation>Zeile %2 der Tabelle von „%1“ enthält etwas, das keine endliche Zahl ist</translation>
    </message>
    <message>
        <source>the weight of &apos;%1&apos; is not a finite number</source>
        <translation>das Gewicht von „%1“ ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>row %2 of the table of &apos;%1&apos; holds a negative probability</source>
        <translation>Zeile %2 der Tabelle von „%1“ enthält eine negative Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is deterministic, but row %2 of its table allows several states</source>
        <translation>„%1“ ist deterministisch, aber Zeile %2 der Tabelle lässt mehrere Zustände zu</translation>
    </message>
    <message>
        <source>row %2 of the table of &apos;%1&apos; is all zeros</source>
        <translation>Zeile %2 der Tabelle von „%1“ enthält nur Nullen</translation>
    </message>
    <message>
        <source>the table of &apos;%1&apos; is all zeros for %2, which can happen</source>
        <translation>die Tabelle von „%1“ enthält für %2 nur Nullen, obwohl dieser Fall eintreten kann</translation>
    </message>
    <message>
        <source>the network is too dense to compile: around &apos;%1&apos;, %2 nodes would have to be weighed all at once; remove some arcs or states</source>
        <translation>das Netz ist zu dicht zum Kompilieren: um „%1“ müssten %2 Knoten zugleich betrachtet werden; entfernen Sie einige Kanten oder Zustände</translation>
    </message>
    <message>
        <source>this is not a network in GeNIe&apos;s .xdsl, Hugin&apos;s .net, Netica&apos;s .dne, BIF or XMLBIF; unpack it, or save it in one of these</source>
        <translation>dies ist kein Netz im Format .xdsl (GeNIe), .net (Hugin), .dne (Netica), BIF oder XMLBIF; entpacken Sie es, oder speichern Sie es in einem dieser Formate</translation>
    </message>
    <message>
        <source>this file has no network with nodes</source>
        <translation>diese Datei enthält kein Netz mit Knoten</translation>
    </message>
    <message>
        <source>this file holds several networks, and only this one was read</source>
        <translation>diese Datei enthält mehrere Netze, und nur dieses wurde gelesen</translation>
    </message>
    <message>
        <source>the XML is broken or cut short here (%1)</source>
        <translation>das XML ist hier fehlerhaft oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; makes no sense here; is a &apos;;&apos; or a bracket missing before it?</source>
        <translation>„%1“ ergibt hier keinen Sinn; fehlt davor ein „;“ oder eine Klammer?</translation>
    </message>
    <message>
        <source>what begins here has no closing %1; the file may have been cut short</source>
        <translation>was hier beginnt, wird nie mit %1 geschlossen; vielleicht ist die Datei abgeschnitten</translation>
    </message>
    <message>
        <source>the blocks here are nested more than %1 deep</source>
        <translation>die Blöcke sind hier tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>this node has no name</source>
        <translation>dieser Knoten hat keinen Namen</translation>
    </message>
    <message>
        <source>there is already a node called %1</source>
        <translation>es gibt schon einen Knoten namens %1</translation>
    </message>
    <message>
        <source>%1 already has a table</source>
        <translation>%1 hat schon eine Tabelle</translation>
    </message>
    <message>
        <source>this table is for &apos;%1&apos;, but the file has no such node</source>
        <translation>diese Tabelle gehört zu „%1“, aber die Datei hat keinen solchen Knoten</translation>
    </message>
    <message>
        <source>%1 has the parent &apos;%2&apos;, but the file has no such node</source>
        <translation>%1 hat den Elternknoten „%2“, aber die Datei hat keinen solchen Knoten</translation>
    </message>
    <message>
        <source>%1 has the parent %2, which has no states</source>
        <translation>%1 hat den Elternknoten %2, der keine Zustände hat</translation>
    </message>
    <message>
        <source>%1 has no states</source>
        <translation>%1 hat keine Zustände</translation>
    </message>
    <message>
        <source>%1 is said to have %2 states, but lists %3</source>
        <translation>%1 soll %2 Zustände haben, zählt aber %3 auf</translation>
    </message>
    <message>
        <source>%1 has the state &apos;%2&apos; more than once, so one is now called &apos;%3&apos;</source>
        <translation>%1 hat den Zustand „%2“ mehrfach, daher heißt einer nun „%3“</translation>
    </message>
    <message>
        <source>%1 has &apos;%2&apos; where a number should be</source>
        <translation>bei %1 steht „%2“, wo eine Zahl stehen sollte</translation>
    </message>
    <message>
        <source>%1 has no table</source>
        <translation>%1 hat keine Tabelle</translation>
    </message>
    <message>
        <source>%1 has no table, so its states were made equally likely</source>
        <translation>%1 hat keine Tabelle, daher gelten die Zustände als gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>%1 has rows that are undefined or all 0 (%2 of them); in those, its states were made equally likely</source>
        <translation>%1 hat Zeilen, die undefiniert sind oder nur Nullen enthalten (Anzahl: %2); dort gelten die Zustände als gleich wahrscheinlich</translation>
    </message>
    <message>
        <source>%1 has utilities that are missing or marked as impossible; they were set to %2</source>
        <translation>%1 hat Nutzenwerte, die fehlen oder als unmöglich markiert sind; sie wurden auf %2 gesetzt</translation>
    </message>
    <message>
        <source>the table of %1 adds up only if its rows and columns are swapped, so it was read that way</source>
        <translation>die Summen der Tabelle von %1 stimmen nur, wenn man Zeilen und Spalten vertauscht, daher wurde sie so gelesen</translation>
    </message>
    <message>
        <source>aGrUM wrote this file, and its version 2.3.2 puts the rows of nodes with several parents, such as %1, in another order than GeNIe&apos;s; check that table, or save the network as BIF</source>
        <translation>diese Datei stammt von aGrUM, dessen Version 2.3.2 die Zeilen von Knoten mit mehreren Elternknoten, etwa %1, anders ordnet als GeNIe; prüfen Sie diese Tabelle, oder speichern Sie das Netz als BIF</translation>
    </message>
    <message>
        <source>%1 has no row for (%2)</source>
        <translation>%1 hat keine Zeile für (%2)</translation>
    </message>
    <message>
        <source>%1 already has a row for (%2)</source>
        <translation>%1 hat schon eine Zeile für (%2)</translation>
    </message>
    <message>
        <source>the strengths of %1 must list each state of each parent once</source>
        <translation>die Stärken von %1 müssen jeden Zustand jedes Elternknotens einmal nennen</translation>
    </message>
    <message>
        <source>%1 must have one weight for each of its parents</source>
        <translation>%1 braucht für jeden Elternknoten genau ein Gewicht</translation>
    </message>
    <message>
        <source>%1 is part of a cycle of utilities that weigh each other</source>
        <translation>%1 gehört zu einem Zyklus von Nutzenknoten, die einander gewichten</translation>
    </message>
    <message>
        <source>%1 weighs &apos;%2&apos;, which is not a utility node of this file</source>
        <translation>%1 gewichtet „%2“, doch das ist kein Nutzenknoten dieser Datei</translation>
    </message>
    <message>
        <source>%1 is a node of the kind &apos;%2&apos;, which Troupe cannot read; turn it into a node with states and a table</source>
        <translation>%1 ist ein Knoten der Art „%2“, die Troupe nicht lesen kann; wandeln Sie ihn in einen Knoten mit Zuständen und Tabelle um</translation>
    </message>
    <message>
        <source>%1 is continuous, and Troupe reads only nodes with states; divide it into intervals</source>
        <translation>%1 ist stetig, und Troupe liest nur Knoten mit Zuständen; teilen Sie den Knoten in Intervalle ein</translation>
    </message>
    <message>
        <source>%1 is repeated over time, which Troupe cannot read; unroll the network first</source>
        <translation>%1 wiederholt sich über die Zeit, was Troupe nicht lesen kann; rollen Sie das Netz zuerst aus</translation>
    </message>
    <message>
        <source>%1 stands for another network, which Troupe cannot read; save the whole as one flat network</source>
        <translation>%1 steht für ein anderes Netz, was Troupe nicht lesen kann; speichern Sie das Ganze als ein einziges flaches Netz</translation>
    </message>
    <message>
        <source>%1 is given by a formula, and Troupe reads only numbers; have its program turn the formula into a table</source>
        <translation>%1 ist durch eine Formel gegeben, und Troupe liest nur Zahlen; wandeln Sie die Formel im ursprünglichen Programm in eine Tabelle um</translation>
    </message>
    <message>
        <source>%1 has a formula that may be newer than its table; the table was read</source>
        <translation>%1 hat eine Formel, die neuer sein könnte als die Tabelle; gelesen wurde die Tabelle</translation>
    </message>
    <message>
        <source>%1 shares this table with another node, which Troupe cannot read</source>
        <translation>%1 teilt sich diese Tabelle mit einem anderen Knoten, was Troupe nicht lesen kann</translation>
    </message>
    <message>
        <source>%1 has the constant %2 as a parent, which Troupe cannot read</source>
        <translation>%1 hat die Konstante %2 als Elternknoten, was Troupe nicht lesen kann</translation>
    </message>
    <message>
        <source>%1 inherits from &apos;%2&apos;, which is not defined before it</source>
        <translation>%1 erbt von „%2“, was davor nicht definiert ist</translation>
    </message>
    <message>
        <source>this &apos;(&apos; is never closed</source>
        <translation>diese „(“ wird nie geschlossen</translation>
    </message>
    <message>
        <source>this &apos;)&apos; closes nothing</source>
        <translation>diese „)“ schließt nichts</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>die Klammern sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>this file has no &apos;(define (%1 ...&apos;; give the PDDL domain first and the problem second</source>
        <translation>diese Datei enthält kein „(define (%1 ...“; geben Sie zuerst die PDDL-Domäne und dann das Problem an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stands outside the &apos;(define ...)&apos;; is there a &apos;)&apos; too many before it?</source>
        <translation>„%1“ steht außerhalb von „(define ...)“; steht davor eine „)“ zu viel?</translation>
    </message>
    <message>
        <source>expected something like &apos;%1&apos;, but found &apos;%2&apos;</source>
        <translation>erwartet wurde etwas wie „%1“, gefunden aber „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning here</source>
        <translation>„%1“ hat hier keine Bedeutung</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given twice</source>
        <translation>„%1“ ist doppelt angegeben</translation>
    </message>
    <message>
        <source>the problem has no &apos;(:goal ...)&apos;</source>
        <translation>das Problem hat kein „(:goal ...)“</translation>
    </message>
    <message>
        <source>the problem is for the domain &apos;%1&apos;, but the one given is &apos;%2&apos;</source>
        <translation>das Problem gehört zur Domäne „%1“, angegeben wurde aber „%2“</translation>
    </message>
    <message>
        <source>there is no type &apos;%1&apos;</source>
        <translation>es gibt keinen Typ „%1“</translation>
    </message>
    <message>
        <source>there is no object or constant &apos;%1&apos;</source>
        <translation>es gibt weder ein Objekt noch eine Konstante „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a parameter nor the variable of a &apos;forall&apos; or &apos;exists&apos; around it</source>
        <translation>„%1“ ist weder ein Parameter noch die Variable eines umgebenden „forall“ oder „exists“</translation>
    </message>
    <message>
        <source>there is no predicate &apos;%1&apos;</source>
        <translation>es gibt kein Prädikat „%1“</translation>
    </message>
    <message>
        <source>there is no function &apos;%1&apos;</source>
        <translation>es gibt keine Funktion „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes %2 argument(s), but is given %3</source>
        <translation>„%1“ erwartet %2 Argument(e), erhält aber %3</translation>
    </message>
    <message>
        <source>the type &apos;%1&apos; would be a kind of itself</source>
        <translation>der Typ „%1“ wäre ein Untertyp von sich selbst</translation>
    </message>
    <message>
        <source>a cost must be a number from 0 up, and &apos;%1&apos; is not</source>
        <translation>Kosten müssen eine Zahl ab 0 sein, und „%1“ ist keine solche</translation>
    </message>
    <message>
        <source>numeric fluents are not supported (&apos;%1&apos;); only total-cost may change, by increasing it by a number or a function that never changes</source>
        <translation>numerische Fluenten werden nicht unterstützt („%1“); nur total-cost darf sich ändern, und zwar durch Erhöhen um eine Zahl oder eine unveränderliche Funktion</translation>
    </message>
    <message>
        <source>durative actions are not supported (&apos;%1&apos;)</source>
        <translation>Aktionen mit Dauer werden nicht unterstützt („%1“)</translation>
    </message>
    <message>
        <source>derived predicates are not supported (&apos;%1&apos;)</source>
        <translation>abgeleitete Prädikate werden nicht unterstützt („%1“)</translation>
    </message>
    <message>
        <source>timed initial literals are not supported (&apos;%1&apos;)</source>
        <translation>zeitgebundene Anfangsliterale werden nicht unterstützt („%1“)</translation>
    </message>
    <message>
        <source>preferences and trajectory constraints are not supported (&apos;%1&apos;)</source>
        <translation>Präferenzen und Trajektorienbedingungen werden nicht unterstützt („%1“)</translation>
    </message>
    <message>
        <source>processes and events are not supported (&apos;%1&apos;)</source>
        <translation>Prozesse und Ereignisse werden nicht unterstützt („%1“)</translation>
    </message>
    <message>
        <source>uncertain effects are not supported (&apos;%1&apos;)</source>
        <translation>unsichere Wirkungen werden nicht unterstützt („%1“)</translation>
    </message>
    <message>
        <source>the only metric that is supported is &apos;minimize (total-cost)&apos;</source>
        <translation>als Metrik wird nur „minimize (total-cost)“ unterstützt</translation>
    </message>
    <message>
        <source>a collision takes two vehicles that drive in traffic, and %1 is not one of two such</source>
        <translation>zu einem Zusammenstoß gehören zwei Fahrzeuge, die im Verkehr fahren, und %1 ist keines von zwei solchen</translation>
    </message>
    <message>
        <source>the two have missed each other</source>
        <translation>die beiden haben einander verfehlt</translation>
    </message>
    <message>
        <source>%1 want the same: &apos;%2&apos;</source>
        <translation>%1 wollen dasselbe: „%2“</translation>
    </message>
    <message>
        <source>%1 are in the domain %2</source>
        <translation>%1 gehören zur Domäne %2</translation>
    </message>
    <message>
        <source>the story %2 steers %1</source>
        <translation>die Geschichte %2 lenkt %1</translation>
    </message>
    <message>
        <source>%1 could set %2 back with %3</source>
        <translation>%1 könnte %2 mit %3 zurückwerfen</translation>
    </message>
    <message>
        <source>what becomes of %1 counts for %2</source>
        <translation>was aus %1 wird, zählt für %2</translation>
    </message>
    <message>
        <source>it is false, and reads nothing that can change</source>
        <translation>es ist falsch und hängt von nichts ab, was sich ändern kann</translation>
    </message>
    <message>
        <source>there is nobody and nothing that it could be true of</source>
        <translation>es gibt niemanden und nichts, worauf es zutreffen könnte</translation>
    </message>
    <message>
        <source>no action, cue or trigger changes %1</source>
        <translation>keine Aktion, kein Stichwort und kein Auslöser ändert dies: %1</translation>
    </message>
    <message>
        <source>only %2 changes %1, and the cast has no %3 to do that</source>
        <translation>nur %2 ändert dies: %1; in der Besetzung gibt es dafür aber niemanden der Art %3</translation>
    </message>
    <message>
        <source>only %2 changes %1, and that needs &apos;%3&apos;, but %4</source>
        <translation>nur %2 ändert dies: %1; das setzt „%3“ voraus, doch es gilt: %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of %2</source>
        <translation>„%1“ von %2</translation>
    </message>
    <message>
        <source>whether %1 has happened</source>
        <translation>ob %1 geschehen ist</translation>
    </message>
    <message>
        <source>who carries %1</source>
        <translation>wer %1 trägt</translation>
    </message>
    <message>
        <source>what %1 is doing</source>
        <translation>was %1 tut</translation>
    </message>
    <message>
        <source>where %1 is</source>
        <translation>wo %1 ist</translation>
    </message>
    <message>
        <source>what it depends on</source>
        <translation>das, wovon es abhängt</translation>
    </message>
    <message>
        <source>the fact &apos;%1&apos;</source>
        <translation>die Tatsache „%1“</translation>
    </message>
    <message>
        <source>it asks for something and for its opposite at once</source>
        <translation>es verlangt etwas und zugleich das Gegenteil</translation>
    </message>
    <message>
        <source>there is no network called &apos;%1&apos;</source>
        <translation>es gibt kein Netz namens „%1“</translation>
    </message>
    <message>
        <source>the network %1 has no node called &apos;%2&apos;</source>
        <translation>das Netz %1 hat keinen Knoten namens „%2“</translation>
    </message>
    <message>
        <source>%1 has no state called &apos;%2&apos;; it has %3</source>
        <translation>%1 hat keinen Zustand namens „%2“; möglich sind %3</translation>
    </message>
    <message>
        <source>name a network and one of its nodes, as in &apos;Assess(patient).Serious&apos;</source>
        <translation>nennen Sie ein Netz und einen seiner Knoten, etwa „Assess(patient).Serious“</translation>
    </message>
    <message>
        <source>%1 is a utility, and so has no states to believe in</source>
        <translation>%1 ist ein Nutzenknoten und hat daher keine Zustände, die sich einschätzen ließen</translation>
    </message>
    <message>
        <source>%1 has %2 states, so it cannot be fed by %3, which has %4</source>
        <translation>%1 hat %2 Zustände und kann daher nicht von %3 gespeist werden, denn dort sind es %4</translation>
    </message>
    <message>
        <source>%1 cannot be fed by the network %2, because that in turn depends on %3</source>
        <translation>%1 kann nicht vom Netz %2 gespeist werden, weil dieses seinerseits von %3 abhängt</translation>
    </message>
    <message>
        <source>%1 has parents, so its table cannot be replaced by a prior; use &apos;likelihood&apos; or &apos;observe&apos;</source>
        <translation>%1 hat Elternknoten, daher lässt sich die Tabelle nicht durch eine A-priori-Verteilung ersetzen; verwenden Sie „likelihood“ oder „observe“</translation>
    </message>
    <message>
        <source>%1 has %2 states, and needs a number for each, not %3</source>
        <translation>%1 hat %2 Zustände und braucht für jeden eine Zahl, erhält aber %3</translation>
    </message>
    <message>
        <source>what is observed of %1 must be the name of a state in quotes, or a condition if it has two states, and not %2</source>
        <translation>die Beobachtung von %1 muss der Name eines Zustands in Anführungszeichen sein, bei zwei Zuständen auch eine Bedingung, ist aber %2</translation>
    </message>
    <message>
        <source>the network %1 has no decision left to take; give it one that is not observed</source>
        <translation>im Netz %1 bleibt keine Entscheidung zu treffen; geben Sie ihm eine, die nicht beobachtet wird</translation>
    </message>
    <message>
        <source>an option of %1 cannot lead straight back to it; put &apos;decide&apos; in a &apos;repeat&apos;, or in an action</source>
        <translation>eine Option von %1 darf nicht direkt dorthin zurückführen; setzen Sie „decide“ in ein „repeat“ oder in eine Aktion</translation>
    </message>
    <message>
        <source>a reaction has either &apos;do&apos; or &apos;decide&apos;; for both, write &apos;do ... then decide ...&apos;</source>
        <translation>eine Reaktion hat entweder „do“ oder „decide“; schreiben Sie für beides „do ... then decide ...“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a cost; an objective is a sum such as &apos;minimize 0.3 * safety + Ann.energy&apos;</source>
        <translation>„%1“ ist keine Kostenart; eine Zielfunktion ist eine Summe wie „minimize 0.3 * safety + Ann.energy“</translation>
    </message>
    <message>
        <source>%1 has nothing to plan for; give it &apos;wants&apos; and a condition, &apos;minimize&apos; and a cost, or both</source>
        <translation>%1 hat kein Planungsziel; ergänzen Sie „wants“ mit einer Bedingung, „minimize“ mit einer Kostenart oder beides</translation>
    </message>
    <message>
        <source>nobody can move by %1: that takes an action for one performer whose first parameter is a Destination, and whose others have defaults</source>
        <translation>niemand kann sich mit %1 fortbewegen: dazu braucht es eine Aktion für einen einzigen Ausführenden, deren erster Parameter vom Typ Destination ist und deren übrige Vorgabewerte haben</translation>
    </message>
    <message>
        <source>this ends at %1, before it begins at %2</source>
        <translation>dies endet bei %1, bevor es bei %2 beginnt</translation>
    </message>
    <message>
        <source>%1 would have to come after itself</source>
        <translation>%1 müsste auf sich selbst folgen</translation>
    </message>
    <message>
        <source>what is wanted cannot depend on chance; draw the value into a metric, and want that</source>
        <translation>das Gewünschte darf nicht vom Zufall abhängen; speichern Sie den ausgelosten Wert in einem Kennwert, und beziehen Sie sich auf diesen</translation>
    </message>
    <message>
        <source>a function with rows takes single actors, props or places; for other values, write &apos;=&apos; and an expression</source>
        <translation>eine Funktion mit Zeilen erwartet einzelne Akteure, Requisiten oder Orte; schreiben Sie für andere Werte „=“ und einen Ausdruck</translation>
    </message>
    <message>
        <source>a function needs &apos;=&apos; and an expression, or rows such as &apos;gives 3 for Ann&apos;</source>
        <translation>eine Funktion braucht „=“ und einen Ausdruck, oder Zeilen wie „gives 3 for Ann“</translation>
    </message>
    <message>
        <source>there is already a row for these, on line %1</source>
        <translation>für diese gibt es schon einen Eintrag, in Zeile %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives nothing for %2</source>
        <translation>„%1“ liefert nichts für %2</translation>
    </message>
    <message>
        <source>the name of a state (in quotes, unless it is one word or a number)</source>
        <translation>der Name eines Zustands (in Anführungszeichen, außer bei einem einzelnen Wort oder einer Zahl)</translation>
    </message>
    <message>
        <source>a plain number, such as 0.25, 25% or 1/4</source>
        <translation>eine Zahl ohne Einheit wie 0.25, 25% oder 1/4</translation>
    </message>
    <message>
        <source>the number %1 is too large, or too close to 0, to work with</source>
        <translation>die Zahl %1 ist zu groß oder zu nah an 0, um damit zu rechnen</translation>
    </message>
    <message>
        <source>a number cannot be divided by %1</source>
        <translation>eine Zahl lässt sich nicht durch %1 teilen</translation>
    </message>
    <message>
        <source>%1 is given &apos;%2&apos;, but this network has no such node</source>
        <translation>%1 hat den Elternknoten „%2“, aber dieses Netz hat keinen solchen Knoten</translation>
    </message>
    <message>
        <source>&apos;%2&apos; is not among the nodes that %1 is given</source>
        <translation>„%2“ gehört nicht zu den Elternknoten von %1</translation>
    </message>
    <message>
        <source>%1 has no state &apos;%2&apos;</source>
        <translation>%1 hat keinen Zustand „%2“</translation>
    </message>
    <message>
        <source>a row of %1 names one state for each node that it is given, which makes %2, but this names %3</source>
        <translation>eine Zeile von %1 nennt je Elternknoten einen Zustand, also %2, diese nennt aber %3</translation>
    </message>
    <message>
        <source>%1 is given no other node, so it has no rows; add &apos;given&apos;, or write &apos;table&apos; and the numbers</source>
        <translation>%1 hat keine Elternknoten und daher keine Zeilen; ergänzen Sie „given“, oder schreiben Sie „table“ und die Zahlen</translation>
    </message>
    <message>
        <source>this row of %1 has the wrong count of numbers: %3 instead of %2</source>
        <translation>diese Zeile von %1 hat die falsche Anzahl von Zahlen: %3 statt %2</translation>
    </message>
    <message>
        <source>the table of %1 has the wrong count of numbers: %3 instead of %2</source>
        <translation>die Tabelle von %1 hat die falsche Anzahl von Zahlen: %3 statt %2</translation>
    </message>
    <message>
        <source>%1 already has this row, on line %2</source>
        <translation>%1 hat diese Tabellenzeile schon, in Zeile %2</translation>
    </message>
    <message>
        <source>%1 lacks a row; add &apos;row %2: ...&apos;</source>
        <translation>bei %1 fehlt eine Zeile; ergänzen Sie „row %2: ...“</translation>
    </message>
    <message>
        <source>%1 lacks %3 rows, of which the first is &apos;row %2: ...&apos;</source>
        <translation>bei %1 fehlen %3 Zeilen; die erste davon ist „row %2: ...“</translation>
    </message>
    <message>
        <source>%1 needs a &apos;table&apos; with 1 for the state that it has and 0 for the others</source>
        <translation>%1 braucht eine Angabe „table“ mit 1 für den geltenden Zustand und 0 für die übrigen</translation>
    </message>
    <message>
        <source>%1 has both a &apos;table&apos; and rows; keep one or the other</source>
        <translation>%1 hat sowohl „table“ als auch Zeilen; behalten Sie nur eines von beiden</translation>
    </message>
    <message>
        <source>the table of %1 would hold more than %2 numbers; give it fewer parents or states</source>
        <translation>die Tabelle von %1 enthielte mehr als %2 Zahlen; verringern Sie die Zahl der Elternknoten oder Zustände</translation>
    </message>
    <message>
        <source>%1 stays %2, because no action on offer changes it</source>
        <translation>%1 bleibt %2, weil keine verfügbare Aktion das ändert</translation>
    </message>
    <message>
        <source>%1 stays %2: only %3 could change it, and what that would take never comes about</source>
        <translation>%1 bleibt %2: ändern ließe sich das nur durch %3, und die Voraussetzungen dafür treten nie ein</translation>
    </message>
    <message>
        <source>%1 stays %2: %3 could change it, but requires &apos;%4&apos;, which never holds</source>
        <translation>%1 bleibt %2: %3 könnte das ändern, setzt aber „%4“ voraus, was nie gilt</translation>
    </message>
    <message>
        <source>no action on offer can make &apos;%1&apos; true</source>
        <translation>keine verfügbare Aktion kann „%1“ wahr machen</translation>
    </message>
    <message>
        <source>each part of the goal is within reach, but no order of actions brings them all about; every state that could lead there was tried</source>
        <translation>jeder Teil des Ziels ist erreichbar, aber keine Folge von Aktionen erreicht alle zusammen; jeder Zustand, der dorthin führen könnte, wurde versucht</translation>
    </message>
    <message>
        <source>the search gave up after %1 states</source>
        <translation>die Suche hat nach %1 Zuständen aufgegeben</translation>
    </message>
    <message>
        <source>the search filled the memory that it is allowed, after %1 states</source>
        <translation>die Suche hat nach %1 Zuständen den erlaubten Speicher ausgeschöpft</translation>
    </message>
    <message>
        <source>there are too many ways to choose the actions&apos; parameters</source>
        <translation>es gibt zu viele Möglichkeiten, die Parameter der Aktionen zu wählen</translation>
    </message>
    <message>
        <source>the search was stopped</source>
        <translation>die Suche wurde angehalten</translation>
    </message>
    <message>
        <source>the goal depends on space, time, events, needs or chance, in &apos;%1&apos;</source>
        <translation>das Ziel hängt in „%1“ von Raum, Zeit, Ereignissen, Bedürfnissen oder Zufall ab</translation>
    </message>
    <message>
        <source>the action %1 cannot be foreseen: %2</source>
        <translation>die Aktion %1 lässt sich nicht vorausberechnen: %2</translation>
    </message>
    <message>
        <source>how it changes &apos;%1&apos; depends on space, time or chance</source>
        <translation>wie sie „%1“ ändert, hängt von Raum, Zeit oder Zufall ab</translation>
    </message>
    <message>
        <source>its parameter &apos;%1&apos; is neither one thing nor a truth, so not every value can be tried</source>
        <translation>ihr Parameter „%1“ ist weder ein einzelnes Ding noch ein Wahrheitswert, daher lässt sich nicht jeder Wert versuchen</translation>
    </message>
    <message>
        <source>how often its steps are repeated is not known beforehand</source>
        <translation>wie oft ihre Schritte wiederholt werden, steht nicht vorher fest</translation>
    </message>
    <message>
        <source>its performer leaves</source>
        <translation>ihr Ausführender verlässt die Bühne</translation>
    </message>
    <message>
        <source>it can lower a cost</source>
        <translation>sie kann Kosten senken</translation>
    </message>
    <message>
        <source>%1 can take more than %2 values</source>
        <translation>%1 kann mehr als %2 Werte annehmen</translation>
    </message>
    <message>
        <source>It is the best way found to what %1 wants: %2</source>
        <translation>Es ist der beste gefundene Weg zum Ziel von %1: %2</translation>
    </message>
    <message>
        <source>The story %1 needs it, to bring about: %2</source>
        <translation>Die Geschichte %1 braucht es, um dies zu erreichen: %2</translation>
    </message>
    <message>
        <source>It keeps the costs of %1 lowest</source>
        <translation>Es hält die Kosten von %1 am niedrigsten</translation>
    </message>
    <message>
        <source>%2 would get there first on every way to what %1 wants, and this keeps clear of them the longest</source>
        <translation>%2 wäre auf jedem Weg zum Ziel von %1 zuerst da, und so lässt sich eine Begegnung am längsten vermeiden</translation>
    </message>
    <message>
        <source>The story %1 needs somebody to lie in wait there for %2</source>
        <translation>Die Geschichte %1 braucht jemanden, der %2 dort auflauert</translation>
    </message>
    <message>
        <source>Nothing that could be done now would serve %1 better than waiting</source>
        <translation>Nichts, was sich jetzt tun ließe, dient %1 mehr als Warten</translation>
    </message>
    <message>
        <source>The plan has changed</source>
        <translation>Der Plan hat sich geändert</translation>
    </message>
    <message>
        <source>There is no longer anything to plan for</source>
        <translation>Es gibt nichts mehr zu planen</translation>
    </message>
    <message>
        <source>%1 wants &apos;%2&apos;, but nothing that can be done changes %3</source>
        <translation>%1 verlangt „%2“, aber nichts, was sich tun lässt, ändert dies: %3</translation>
    </message>
    <message>
        <source>the best plan that starts so costs %1</source>
        <translation>der beste Plan, der so beginnt, kostet %1</translation>
    </message>
    <message>
        <source>the best plan that starts so costs %1, and does not reach the goal</source>
        <translation>der beste Plan, der so beginnt, kostet %1 und erreicht das Ziel nicht</translation>
    </message>
    <message>
        <source>What the story wants is so: %1</source>
        <translation>Was die Geschichte verlangt, trifft zu: %1</translation>
    </message>
    <message>
        <source>Its &apos;when&apos; is false, or that of the story that it comes after</source>
        <translation>Ihr „when“ ist falsch, oder das der Geschichte, auf die sie folgt</translation>
    </message>
    <message>
        <source>It came about by itself, at %1</source>
        <translation>Sie hat sich bei %1 von selbst erfüllt</translation>
    </message>
    <message>
        <source>It held by itself, up to %1</source>
        <translation>Sie blieb bis %1 von selbst erfüllt</translation>
    </message>
    <message>
        <source>It was met at %1, by steering %2 from %3 on</source>
        <translation>Sie wurde bei %1 erfüllt, durch Lenken von %2 ab %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never hold: %2</source>
        <translation>„%1“ kann nie gelten: %2</translation>
    </message>
    <message>
        <source>It is asked for from %1 on, and the run ends at %2</source>
        <translation>Sie wird ab %1 verlangt, und der Lauf endet bei %2</translation>
    </message>
    <message>
        <source>It comes after %1, which was not met</source>
        <translation>Sie folgt auf %1, was nicht erfüllt wurde</translation>
    </message>
    <message>
        <source>It comes after %1, which did not happen in time</source>
        <translation>Sie folgt auf %1, was nicht rechtzeitig geschah</translation>
    </message>
    <message>
        <source>It stops holding at %1</source>
        <translation>Sie ist ab %1 nicht mehr erfüllt</translation>
    </message>
    <message>
        <source>Somebody whom it names has left the stage by %1</source>
        <translation>Jemand, den sie nennt, hat die Bühne bei %1 schon verlassen</translation>
    </message>
    <message>
        <source>No way was found in %1 rehearsals. The nearest miss is at %2, when %3</source>
        <translation>In %1 Proben wurde kein Weg gefunden. Am knappsten wird sie bei %2 verfehlt: %3</translation>
    </message>
    <message>
        <source>Every way that was found breaks the story %1</source>
        <translation>Jeder gefundene Weg verletzt die Geschichte %1</translation>
    </message>
    <message>
        <source>No way was found, since nothing that anybody can do from where they are changes %1 as wanted</source>
        <translation>Es wurde kein Weg gefunden, denn niemand kann von seinem Standort aus etwas tun, das dies wie gewünscht ändert: %1</translation>
    </message>
    <message>
        <source>See whether a wall, a closed door or a constraint bars every route</source>
        <translation>Prüfen Sie, ob eine Wand, eine geschlossene Tür oder eine Einschränkung jeden Weg versperrt</translation>
    </message>
    <message>
        <source>It would take steering more than %1 actors. Give them a behaviour that wants it, or a cue</source>
        <translation>Dazu müssten mehr als %1 Akteure gelenkt werden. Geben Sie ihnen ein Verhalten mit diesem Ziel oder ein Stichwort</translation>
    </message>
    <message>
        <source>No two vehicles that would break the rules of the road for it can meet in time</source>
        <translation>Keine zwei Fahrzeuge, die dafür die Verkehrsregeln brechen würden, können rechtzeitig aufeinandertreffen</translation>
    </message>
    <message>
        <source>No way was found in %1 rehearsals</source>
        <translation>In %1 Proben wurde kein Weg gefunden</translation>
    </message>
    <message>
        <source>%1 is %2 from where &apos;%3&apos; would be done, and about %4 from the goal</source>
        <translation>%1 ist %2 vom Ort für „%3“ entfernt und etwa %4 vom Ziel</translation>
    </message>
    <message>
        <source>%1 and %2 are %3 apart</source>
        <translation>%1 und %2 sind %3 voneinander entfernt</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 made %2% slower</source>
        <translation>%1 um %2 % verlangsamt</translation>
    </message>
    <message>
        <source>the sight of %1 made %2% shorter</source>
        <translation>die Sichtweite von %1 um %2 % verkürzt</translation>
    </message>
    <message>
        <source>%1 made to break the rules of the road</source>
        <translation>%1 zum Bruch der Verkehrsregeln veranlasst</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>%1 Verspätung</translation>
    </message>
    <message>
        <source>With &apos;%1&apos; it is met at %2</source>
        <translation>Mit „%1“ wird sie bei %2 erfüllt</translation>
    </message>
    <message>
        <source>With a longer run it is met at %1</source>
        <translation>Mit einem längeren Lauf wird sie bei %1 erfüllt</translation>
    </message>
    <message>
        <source>Without the story %1 it is met at %2</source>
        <translation>Ohne die Geschichte %1 wird sie bei %2 erfüllt</translation>
    </message>
    <message>
        <source>Without what %1 forbids it is met at %2</source>
        <translation>Ohne die Verbote von %1 wird sie bei %2 erfüllt</translation>
    </message>
    <message>
        <source>%1, and the network %2 chose &apos;%3&apos;</source>
        <translation>%1, und das Netz %2 hat „%3“ gewählt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 %2%</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>%1 (observed)</source>
        <translation>%1 (beobachtet)</translation>
    </message>
    <message>
        <source>%1 (given)</source>
        <translation>%1 (vorgegeben)</translation>
    </message>
    <message>
        <source>%1 (before the evidence: %2)</source>
        <translation>%1 (vor der Evidenz: %2)</translation>
    </message>
    <message>
        <source>%1 (the signs said: %2)</source>
        <translation>%1 (laut Anzeichen: %2)</translation>
    </message>
    <message>
        <source>%1 (a guess, as it could not be seen)</source>
        <translation>%1 (vermutet, da nicht zu sehen)</translation>
    </message>
    <message>
        <source>%1 (inferred)</source>
        <translation>%1 (gefolgert)</translation>
    </message>
    <message>
        <source>what is known of %1 in the network %2 is impossible, given its tables and the rest of the evidence</source>
        <translation>was über %1 im Netz %2 bekannt ist, ist angesichts der Tabellen und der übrigen Evidenz unmöglich</translation>
    </message>
    <message>
        <source>%1 in the network %2 has no state called &apos;%3&apos;; it has %4</source>
        <translation>%1 im Netz %2 hat keinen Zustand namens „%3“; möglich sind %4</translation>
    </message>
    <message>
        <source>%1 in the network %2 needs a number from 0 to 1, not %3</source>
        <translation>%1 im Netz %2 braucht eine Zahl von 0 bis 1, nicht %3</translation>
    </message>
    <message>
        <source>the numbers for %1 in the network %2 must not be negative, nor all 0</source>
        <translation>die Zahlen für %1 im Netz %2 dürfen weder negativ noch alle 0 sein</translation>
    </message>
    <message>
        <source>the decision %1 in the network %2 comes first, but nothing was observed of it</source>
        <translation>die Entscheidung %1 im Netz %2 kommt zuerst, aber zu ihr wurde nichts beobachtet</translation>
    </message>
    <message>
        <source>one decision needs more than %2 networks; does %1 read its own beliefs?</source>
        <translation>eine einzige Entscheidung braucht mehr als %2 Netze; liest %1 seine eigenen Einschätzungen?</translation>
    </message>
    <message>
        <source>a row of %1 adds up to %2; it is scaled to add up to 1</source>
        <translation>eine Zeile von %1 ergibt zusammen %2; sie wird auf die Summe 1 umgerechnet</translation>
    </message>
    <message>
        <source>%1 has no utility node, so its first option will always win</source>
        <translation>%1 hat keinen Nutzenknoten, daher gewinnt immer die erste Option</translation>
    </message>
    <message>
        <source>one number for %1 must be from 0 to 1, not %2</source>
        <translation>eine einzelne Zahl für %1 muss zwischen 0 und 1 liegen und kann nicht %2 sein</translation>
    </message>
    <message>
        <source>choose who it is about</source>
        <translation>wählen Sie, um wen es geht</translation>
    </message>
    <message>
        <source>choose the other one</source>
        <translation>wählen Sie das Gegenüber</translation>
    </message>
    <message>
        <source>choose what they do, or where they go</source>
        <translation>wählen Sie, was sie tun oder wohin sie gehen</translation>
    </message>
    <message>
        <source>choose what must come true</source>
        <translation>wählen Sie, was eintreten muss</translation>
    </message>
    <message>
        <source>choose where it happens</source>
        <translation>wählen Sie, wo es geschieht</translation>
    </message>
    <message>
        <source>choose what sets it off</source>
        <translation>wählen Sie, was es auslöst</translation>
    </message>
    <message>
        <source>choose at least one day</source>
        <translation>wählen Sie mindestens einen Tag</translation>
    </message>
    <message>
        <source>it must end later than it starts</source>
        <translation>das Ende muss nach dem Beginn liegen</translation>
    </message>
    <message>
        <source>this takes a %1, and the cast has none yet</source>
        <translation>dies braucht etwas der Art %1, und die Besetzung hat noch nichts davon</translation>
    </message>
    <message>
        <source>the scenario will use %1</source>
        <translation>das Szenario wird %1 verwenden</translation>
    </message>
    <message>
        <source>the run will start on %1 at %2</source>
        <translation>der Lauf beginnt dann am %1 um %2</translation>
    </message>
    <message>
        <source>the run will last %1</source>
        <translation>der Lauf dauert dann %1</translation>
    </message>
    <message>
        <source>%1 will be added for it</source>
        <translation>%1 wird dafür hinzugefügt</translation>
    </message>
    <message>
        <source>%1 will be released, so as to obey</source>
        <translation>%1 wird freigegeben, um folgen zu können</translation>
    </message>
    <message>
        <source>kept actors cannot be steered, so release those whom it may need</source>
        <translation>beibehaltene Akteure lassen sich nicht lenken; geben Sie die frei, die dafür nötig sein könnten</translation>
    </message>
    <message>
        <source>it lies outside the run, so the take will not show it</source>
        <translation>es liegt außerhalb des Laufs und ist daher in der Aufnahme nicht zu sehen</translation>
    </message>
    <message>
        <source>there is a free %1</source>
        <translation>etwas der Art %1 ist frei</translation>
    </message>
    <message>
        <source>there is no free %1</source>
        <translation>nichts der Art %1 ist frei</translation>
    </message>
    <message>
        <source>there is a free %1 where %2</source>
        <translation>etwas der Art %1 ist frei mit der Bedingung %2</translation>
    </message>
    <message>
        <source>there is some %1 within %2 where %3</source>
        <translation>es gibt %1 im Umkreis von %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>there is no %1 within %2 where %3</source>
        <translation>es gibt nichts der Art %1 im Umkreis von %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>there is some %1 called %2 within %3 of %4</source>
        <translation>es gibt %1 namens %2 im Umkreis von %3 um %4</translation>
    </message>
    <message>
        <source>there is no %1 called %2 within %3 of %4</source>
        <translation>es gibt nichts der Art %1 namens %2 im Umkreis von %3 um %4</translation>
    </message>
    <message>
        <source>there is some %1 called %2 within %3 where %4</source>
        <translation>es gibt %1 namens %2 im Umkreis von %3 mit der Bedingung %4</translation>
    </message>
    <message>
        <source>there is some %1 called %2 within %3 of %4 where %5</source>
        <translation>es gibt %1 namens %2 im Umkreis von %3 um %4 mit der Bedingung %5</translation>
    </message>
    <message>
        <source>there is no %1 called %2 within %3 of %4 where %5</source>
        <translation>es gibt nichts der Art %1 namens %2 im Umkreis von %3 um %4 mit der Bedingung %5</translation>
    </message>
    <message>
        <source>%1 is looking at %2</source>
        <translation>%1 blickt auf %2</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>die Anzahl von %1</translation>
    </message>
    <message>
        <source>the number of %1 within %2 of %3</source>
        <translation>die Anzahl von %1 im Umkreis von %2 um %3</translation>
    </message>
    <message>
        <source>any free %1 where %2</source>
        <translation>%1 (beliebig, frei) mit der Bedingung %2</translation>
    </message>
    <message>
        <source>any %1 called %2 where %3</source>
        <translation>%1 (beliebig) namens %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>any free %1 called %2 where %3</source>
        <translation>%1 (beliebig, frei) namens %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>the nearest %1 called %2 where %3</source>
        <translation>%1 (am nächsten) namens %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>the nearest free %1 called %2 where %3</source>
        <translation>%1 (am nächsten, frei) namens %2 mit der Bedingung %3</translation>
    </message>
    <message>
        <source>about %1, give or take %2</source>
        <translation>etwa %1, plus oder minus %2</translation>
    </message>
    <message>
        <source>a random wait that averages %1</source>
        <translation>eine zufällige Wartezeit von im Mittel %1</translation>
    </message>
    <message>
        <source>%1 but from %2 to %3</source>
        <translation>%1 begrenzt auf %2 bis %3</translation>
    </message>
    <message>
        <source>the size of %1</source>
        <translation>der Betrag von %1</translation>
    </message>
    <message>
        <source>the negative of %1</source>
        <translation>das Negative von %1</translation>
    </message>
    <message>
        <source>the whole number nearest to %1</source>
        <translation>%1 gerundet</translation>
    </message>
    <message>
        <source>the whole part of %1</source>
        <translation>der ganzzahlige Teil von %1</translation>
    </message>
    <message>
        <source>the square root of %1</source>
        <translation>die Wurzel aus %1</translation>
    </message>
    <message>
        <source>%1 to the power of %2</source>
        <translation>%1 hoch %2</translation>
    </message>
    <message>
        <source>the sine of %1</source>
        <translation>der Sinus von %1</translation>
    </message>
    <message>
        <source>the cosine of %1</source>
        <translation>der Kosinus von %1</translation>
    </message>
    <message>
        <source>the length of the walk of %1 to %2</source>
        <translation>die Länge des Fußwegs von %1 zu %2</translation>
    </message>
    <message>
        <source>the point east %1 north %2</source>
        <translation>der Punkt Ost %1 Nord %2</translation>
    </message>
    <message>
        <source>the way towards %1 for %2</source>
        <translation>der Weg in Richtung %1 über %2</translation>
    </message>
    <message>
        <source>the way into %1 from %2</source>
        <translation>der Weg in %1 von %2 aus</translation>
    </message>
    <message>
        <source>a rectangle from %1 to %2</source>
        <translation>ein Rechteck von %1 bis %2</translation>
    </message>
    <message>
        <source>a circle round %1 of radius %2</source>
        <translation>ein Kreis um %1 mit dem Radius %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>drive to %1</source>
        <translation>fahre zu %1</translation>
    </message>
    <message>
        <source>drive off the stage</source>
        <translation>fahre von der Bühne</translation>
    </message>
    <message>
        <source>drive off by %1</source>
        <translation>fahre über %1 davon</translation>
    </message>
    <message>
        <source>run into %1 at %2 by the time %3</source>
        <translation>stoße mit %1 bei %2 zusammen, zur Zeit %3</translation>
    </message>
    <message>
        <source>pass through %1</source>
        <translation>passiere %1</translation>
    </message>
    <message>
        <source>keep up with %1</source>
        <translation>bleibe bei %1</translation>
    </message>
    <message>
        <source>keep up with %1 until %2</source>
        <translation>bleibe bei %1 bis gilt: %2</translation>
    </message>
    <message>
        <source>march along %1</source>
        <translation>marschiere entlang %1</translation>
    </message>
    <message>
        <source>march along %1 until %2</source>
        <translation>marschiere entlang %1 bis gilt: %2</translation>
    </message>
    <message>
        <source>march along %1 in rows of %2</source>
        <translation>marschiere entlang %1 in Reihen zu %2</translation>
    </message>
    <message>
        <source>march along %1 in rows of %2 until %3</source>
        <translation>marschiere entlang %1 in Reihen zu %2 bis gilt: %3</translation>
    </message>
    <message>
        <source>line up along %1</source>
        <translation>stelle dich auf entlang %1</translation>
    </message>
    <message>
        <source>line up along %1 until %2</source>
        <translation>stelle dich auf entlang %1 bis gilt: %2</translation>
    </message>
    <message>
        <source>get on %1</source>
        <translation>steige auf %1</translation>
    </message>
    <message>
        <source>get off</source>
        <translation>steige ab</translation>
    </message>
    <message>
        <source>fall off</source>
        <translation>falle herunter</translation>
    </message>
    <message>
        <source>pick up %1</source>
        <translation>nimm %1 auf</translation>
    </message>
    <message>
        <source>put down what is carried</source>
        <translation>lege das Getragene ab</translation>
    </message>
    <message>
        <source>take hold of %1</source>
        <translation>ergreife %1</translation>
    </message>
    <message>
        <source>wait until %1 but at most %2</source>
        <translation>warte, bis gilt: %1 aber höchstens %2</translation>
    </message>
    <message>
        <source>wait until %1 but at most %2 otherwise %3</source>
        <translation>warte, bis gilt: %1 aber höchstens %2 sonst %3</translation>
    </message>
    <message>
        <source>wait for %1 but at most %2</source>
        <translation>warte auf %1 aber höchstens %2</translation>
    </message>
    <message>
        <source>wait for %1 but at most %2 otherwise %3</source>
        <translation>warte auf %1 aber höchstens %2 sonst %3</translation>
    </message>
    <message>
        <source>announce %1</source>
        <translation>verkünde %1</translation>
    </message>
    <message>
        <source>let the name %1 stand for %2</source>
        <translation>der Name %1 stehe für %2</translation>
    </message>
    <message>
        <source>repeat until %1 do %2</source>
        <translation>bis gilt: %1 wiederhole %2</translation>
    </message>
    <message>
        <source>for each %1 called %2 do %3</source>
        <translation>für alle %1 namens %2 tue %3</translation>
    </message>
    <message>
        <source>choose by chance %1 %2 or %3 %4</source>
        <translation>lose aus: %1 %2 oder %3 %4</translation>
    </message>
    <message>
        <source>choose the cheapest of %1 and %2</source>
        <translation>wähle das Günstigste von %1 und %2</translation>
    </message>
    <message>
        <source>this file declares nothing that could be added to a scene</source>
        <translation>diese Datei deklariert nichts, was sich einer Szene hinzufügen ließe</translation>
    </message>
    <message>
        <source>this file is a whole scene; open it, and save the parts that you want to your library</source>
        <translation>diese Datei ist eine ganze Szene; öffnen Sie sie, und speichern Sie die gewünschten Teile in Ihrer Bibliothek</translation>
    </message>
    <message>
        <source>this file needs &apos;%1&apos;, which this version of Troupe does not have</source>
        <translation>diese Datei braucht „%1“, was diese Version von Troupe nicht hat</translation>
    </message>
    <message>
        <source>this is a DWG drawing; save it from your CAD program as DXF (ASCII)</source>
        <translation>dies ist eine DWG-Zeichnung; speichern Sie sie im CAD-Programm als DXF (ASCII)</translation>
    </message>
    <message>
        <source>this is a binary DXF file; save it from your CAD program as DXF (ASCII)</source>
        <translation>dies ist eine binäre DXF-Datei; speichern Sie sie im CAD-Programm als DXF (ASCII)</translation>
    </message>
    <message>
        <source>this is not a DXF drawing</source>
        <translation>dies ist keine DXF-Zeichnung</translation>
    </message>
    <message>
        <source>the drawing is cut short; copy or export it again</source>
        <translation>die Zeichnung ist abgeschnitten; kopieren oder exportieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the drawing is damaged: &apos;%1&apos; stands where a group code should</source>
        <translation>die Zeichnung ist beschädigt: „%1“ steht, wo ein Gruppencode stehen sollte</translation>
    </message>
    <message>
        <source>the drawing is damaged: &apos;%1&apos; stands where a number should</source>
        <translation>die Zeichnung ist beschädigt: „%1“ steht, wo eine Zahl stehen sollte</translation>
    </message>
    <message>
        <source>the block &apos;%1&apos; is inserted into itself, or too deep within others</source>
        <translation>der Block „%1“ ist in sich selbst eingefügt oder zu tief verschachtelt</translation>
    </message>
    <message>
        <source>the drawing has more than %1 points; export one floor, or fewer layers</source>
        <translation>die Zeichnung hat mehr als %1 Punkte; exportieren Sie nur ein Geschoss oder weniger Layer</translation>
    </message>
    <message>
        <source>the layers of walls have more than %1 lines; leave out those with hatching or detail</source>
        <translation>die Layer der Wände haben mehr als %1 Linien; lassen Sie die mit Schraffuren oder Details aus</translation>
    </message>
    <message>
        <source>the drawing has no lines in its model space</source>
        <translation>die Zeichnung hat keine Linien im Modellbereich</translation>
    </message>
    <message>
        <source>the block &apos;%1&apos; is not in this file; bind external references before exporting</source>
        <translation>der Block „%1“ fehlt in dieser Datei; binden Sie externe Referenzen vor dem Export</translation>
    </message>
    <message>
        <source>entities of these kinds are not read: %1</source>
        <translation>Objekte dieser Arten werden nicht gelesen: %1</translation>
    </message>
    <message>
        <source>the drawing has nothing on a layer &apos;%1&apos;</source>
        <translation>die Zeichnung hat nichts auf einem Layer „%1“</translation>
    </message>
    <message>
        <source>these layers give no stage; say which hold walls, ground, buildings or rooms</source>
        <translation>diese Layer ergeben keine Bühne; geben Sie an, welche Wände, Boden, Gebäude oder Räume enthalten</translation>
    </message>
    <message>
        <source>in &apos;%1&apos; the plan would be %2 across; choose another unit</source>
        <translation>in „%1“ wäre der Grundriss %2 groß; wählen Sie eine andere Einheit</translation>
    </message>
    <message>
        <source>the drawing names no unit; by its size, it is in &apos;%1&apos;</source>
        <translation>die Zeichnung nennt keine Einheit; der Größe nach ist es „%1“</translation>
    </message>
    <message>
        <source>the drawing says that it is in &apos;%1&apos;, but by its size it is in &apos;%2&apos;</source>
        <translation>die Zeichnung nennt die Einheit „%1“, der Größe nach ist es aber „%2“</translation>
    </message>
    <message>
        <source>doors that stand in no wall are left out: %1, the first at %2</source>
        <translation>Türen, die in keiner Wand stehen, werden ausgelassen: %1, die erste bei %2</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; has no closed outline</source>
        <translation>der Layer „%1“ hat keinen geschlossenen Umriss</translation>
    </message>
    <message>
        <source>no door leads outside and no layer holds exits, so the plan has no exit</source>
        <translation>keine Tür führt ins Freie und kein Layer enthält Ausgänge, daher hat der Grundriss keinen Ausgang</translation>
    </message>
    <message>
        <source>the model would be %1 across; give it a size from %2 to %3</source>
        <translation>das Modell wäre %1 groß; geben Sie ihm eine Größe von %2 bis %3</translation>
    </message>
    <message>
        <source>this is not a glTF model; export it as glTF 2.0 (.glb or .gltf)</source>
        <translation>dies ist kein glTF-Modell; exportieren Sie es als glTF 2.0 (.glb oder .gltf)</translation>
    </message>
    <message>
        <source>this model is in glTF 1; export it again as glTF 2.0</source>
        <translation>dieses Modell liegt in glTF 1 vor; exportieren Sie es erneut als glTF 2.0</translation>
    </message>
    <message>
        <source>the model is cut short; copy or export it again</source>
        <translation>das Modell ist abgeschnitten; kopieren oder exportieren Sie es erneut</translation>
    </message>
    <message>
        <source>the model cannot be read: %1</source>
        <translation>das Modell kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>the model is damaged: entry %2 of its &apos;%1&apos; is missing or does not fit its data</source>
        <translation>das Modell ist beschädigt: Eintrag %2 von „%1“ fehlt oder passt nicht zu den Daten</translation>
    </message>
    <message>
        <source>the model is compressed with %1, which Troupe cannot unpack; export it again without compression</source>
        <translation>das Modell ist mit %1 komprimiert, was Troupe nicht entpacken kann; exportieren Sie es ohne Kompression</translation>
    </message>
    <message>
        <source>the model needs the file &apos;%1&apos; in its own folder; put it there, or export the model as one .glb</source>
        <translation>das Modell braucht die Datei „%1“ in seinem Ordner; legen Sie sie dorthin, oder exportieren Sie es als eine .glb-Datei</translation>
    </message>
    <message>
        <source>the texture &apos;%1&apos; is missing or is neither PNG nor JPEG, so its surfaces have a plain colour</source>
        <translation>die Textur „%1“ fehlt oder ist weder PNG noch JPEG, daher sind ihre Flächen einfarbig</translation>
    </message>
    <message>
        <source>the model has no surfaces; points, lines, lights and cameras are not read</source>
        <translation>das Modell hat keine Flächen; Punkte, Linien, Lichter und Kameras werden nicht gelesen</translation>
    </message>
    <message>
        <source>the model has more than %1 triangles; reduce it in the program that made it</source>
        <translation>das Modell hat mehr als %1 Dreiecke; vereinfachen Sie es in dem Programm, aus dem es stammt</translation>
    </message>
    <message>
        <source>the model was simplified from %1 to %2 triangles</source>
        <translation>das Modell wurde von %1 auf %2 Dreiecke vereinfacht</translation>
    </message>
    <message>
        <source>the model&apos;s animations are left out</source>
        <translation>die Animationen des Modells werden ausgelassen</translation>
    </message>
    <message>
        <source>the project holds no file &apos;%1&apos;; import it again</source>
        <translation>das Projekt enthält keine Datei „%1“; importieren Sie sie erneut</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a path within the project; import the file, and the project keeps a copy of it</source>
        <translation>„%1“ ist kein Pfad im Projekt; importieren Sie die Datei, dann behält das Projekt eine Kopie</translation>
    </message>
    <message>
        <source>the camera already has a key at %1</source>
        <translation>die Kamera hat bei %1 schon einen Keyframe</translation>
    </message>
    <message>
        <source>the film already cuts to %1 at %2</source>
        <translation>der Film schneidet bei %2 schon auf %1</translation>
    </message>
    <message>
        <source>a camera either follows somebody or travels with somebody, not both</source>
        <translation>eine Kamera schwenkt entweder mit oder fährt mit, nicht beides</translation>
    </message>
    <message>
        <source>a camera goes with one actor or portable prop, such as Ann or Cars[3], and &apos;%1&apos; is not that</source>
        <translation>eine Kamera begleitet einen Akteur oder eine tragbare Requisite, etwa Ann oder Cars[3], und „%1“ ist keins von beiden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an actor or a cast, so it gets no new draw</source>
        <translation>„%1“ ist weder Akteur noch Besetzung und wird daher nicht neu gewürfelt</translation>
    </message>
    <message>
        <source>a draw is a whole number from 1 to %1</source>
        <translation>ein Wurf ist eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be saved in this folder: a link there leads somewhere else</source>
        <translation>„%1“ lässt sich in diesem Ordner nicht speichern: eine Verknüpfung dort führt woandershin</translation>
    </message>
    <message>
        <source>choose the %1 from the list, or pick it on the stage</source>
        <translation>wählen Sie %1 aus der Liste oder auf der Bühne</translation>
    </message>
    <message>
        <source>the stage has no %1 yet, so add one on the Draw tab</source>
        <translation>die Bühne hat noch nichts der Art %1; fügen Sie es unter „Zeichnen“ hinzu</translation>
    </message>
    <message>
        <source>the run will start at %1</source>
        <translation>der Lauf beginnt dann um %1</translation>
    </message>
    <message>
        <source>the run may end before it is over</source>
        <translation>der Lauf endet womöglich, bevor es vorbei ist</translation>
    </message>
    <message>
        <source>The collision comes too early, at %1</source>
        <translation>Der Zusammenstoß kommt zu früh, bei %1</translation>
    </message>
    <message>
        <source>Those who are kept from an earlier take cannot be steered: release %1</source>
        <translation>Wer aus einer früheren Aufnahme beibehalten ist, lässt sich nicht lenken: Geben Sie %1 frei</translation>
    </message>
    <message>
        <source>Vehicles that are kept from an earlier take cannot be steered, and do not make way: release them</source>
        <translation>Fahrzeuge, die aus einer früheren Aufnahme beibehalten sind, lassen sich nicht lenken und weichen nicht aus: Geben Sie sie frei</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not understood; a command begins with somebody&apos;s name, or with what to do</source>
        <translation>„%1“ wird nicht verstanden; ein Befehl beginnt mit einem Namen oder mit dem, was zu tun ist</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not understood after &apos;%2&apos;</source>
        <translation>„%1“ wird nach „%2“ nicht verstanden</translation>
    </message>
    <message>
        <source>no phrase begins with &apos;%1&apos;</source>
        <translation>keine Phrase beginnt mit „%1“</translation>
    </message>
    <message>
        <source>something is missing after &apos;%1&apos;</source>
        <translation>nach „%1“ fehlt etwas</translation>
    </message>
    <message>
        <source>%1; what fits there is %2</source>
        <translation>%1; dort passt %2</translation>
    </message>
    <message>
        <source>the name of any %1</source>
        <translation>der Name von etwas der Art %1</translation>
    </message>
    <message>
        <source>somebody, something or somewhere on stage</source>
        <translation>jemand, etwas oder ein Ort auf der Bühne</translation>
    </message>
    <message>
        <source>an amount such as %1</source>
        <translation>ein Wert wie %1</translation>
    </message>
    <message>
        <source>any words</source>
        <translation>beliebiger Text</translation>
    </message>
    <message>
        <source>there are no words in this</source>
        <translation>dies enthält keine Wörter</translation>
    </message>
    <message>
        <source>a command can have at most %1 words</source>
        <translation>ein Befehl kann höchstens %1 Wörter haben</translation>
    </message>
    <message>
        <source>the grammars allow too many ways to read this</source>
        <translation>die Grammatiken lassen hierfür zu viele Lesarten zu</translation>
    </message>
    <message>
        <source>nobody is named or selected; begin with a name, as in &apos;%1, %2&apos;</source>
        <translation>niemand ist genannt oder ausgewählt; beginnen Sie mit einem Namen, etwa „%1, %2“</translation>
    </message>
    <message>
        <source>that can be said only when %1</source>
        <translation>das lässt sich nur sagen, wenn gilt: %1</translation>
    </message>
    <message>
        <source>the words are known, but no phrase says what they mean</source>
        <translation>die Wörter sind bekannt, aber keine Phrase sagt, was sie bedeuten</translation>
    </message>
    <message>
        <source>%1 smoothed over %2</source>
        <translation>%1, geglättet über %2</translation>
    </message>
    <message>
        <source>%1 added up, and fading over %2</source>
        <translation>%1, aufsummiert und abklingend über %2</translation>
    </message>
    <message>
        <source>switched on by %1 and off by %2</source>
        <translation>eingeschaltet durch %1 und ausgeschaltet durch %2</translation>
    </message>
    <message>
        <source>%1 has come true within the last %2</source>
        <translation>%1 ist innerhalb der letzten %2 wahr geworden</translation>
    </message>
    <message>
        <source>how often %1 has come true</source>
        <translation>wie oft %1 wahr geworden ist</translation>
    </message>
    <message>
        <source>how fast %1 changes</source>
        <translation>wie schnell sich %1 ändert</translation>
    </message>
    <message>
        <source>for how long %1 has held</source>
        <translation>wie lange %1 schon gilt</translation>
    </message>
    <message>
        <source>%1 limited to %2</source>
        <translation>%1, begrenzt auf %2</translation>
    </message>
    <message>
        <source>the key %1 is held down</source>
        <translation>die Taste %1 ist gedrückt</translation>
    </message>
    <message>
        <source>%1 is down on the ground</source>
        <translation>%1 liegt am Boden</translation>
    </message>
    <message>
        <source>%1 has hold of %2</source>
        <translation>%1 hält %2 fest</translation>
    </message>
    <message>
        <source>where %1 will be in %2</source>
        <translation>wo %1 in %2 sein wird</translation>
    </message>
    <message>
        <source>the direction from %1 to %2</source>
        <translation>die Richtung von %1 zu %2</translation>
    </message>
    <message>
        <source>start the motor %1</source>
        <translation>starte den Motor %1</translation>
    </message>
    <message>
        <source>stop the motor %1</source>
        <translation>stoppe den Motor %1</translation>
    </message>
    <message>
        <source>run the motor %1 for %2</source>
        <translation>betreibe den Motor %1 für %2</translation>
    </message>
    <message>
        <source>run the motor %1 until %2</source>
        <translation>betreibe den Motor %1, bis gilt: %2</translation>
    </message>
    <message>
        <source>run the motor %1 until %2, at most %3</source>
        <translation>betreibe den Motor %1, bis gilt: %2, höchstens %3</translation>
    </message>
    <message>
        <source>the export would begin at %1, but the take ends at %2</source>
        <translation>der Export würde bei %1 beginnen, aber die Aufnahme endet bei %2</translation>
    </message>
    <message>
        <source>the export would end at %2, before it begins at %1</source>
        <translation>der Export würde bei %2 enden, also vor seinem Beginn bei %1</translation>
    </message>
    <message>
        <source>that makes more than %1 frames; export a shorter span, or fewer frames a second</source>
        <translation>das ergibt mehr als %1 Bilder; exportieren Sie einen kürzeren Abschnitt oder weniger Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>the file would be over %1 MB by %2 of the take; export a shorter span, fewer frames a second or one actor, or allow a larger file</source>
        <translation>die Datei wäre schon bei %2 der Aufnahme größer als %1 MB; exportieren Sie einen kürzeren Abschnitt, weniger Bilder pro Sekunde oder nur einen Akteur, oder erlauben Sie eine größere Datei</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not to be seen on stage between %2 and %3</source>
        <translation>„%1“ ist zwischen %2 und %3 nicht auf der Bühne zu sehen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a person, and so has no skeleton; glTF can hold a vehicle or a prop</source>
        <translation>„%1“ ist keine Person und hat daher kein Skelett; glTF kann auch Fahrzeuge und Requisiten enthalten</translation>
    </message>
    <message>
        <source>It is in the state %2 of %1, because %3</source>
        <translation>Ist im Zustand %2 von %1, denn %3</translation>
    </message>
    <message>
        <source>It is at %2 in the tree %1, because %3</source>
        <translation>Ist bei %2 im Baum %1, denn %3</translation>
    </message>
    <message>
        <source>It is entering %2 of %1, because %3</source>
        <translation>Betritt %2 von %1, denn %3</translation>
    </message>
    <message>
        <source>It is leaving %2 of %1, because %3</source>
        <translation>Verlässt %2 von %1, denn %3</translation>
    </message>
    <message>
        <source>%1 has moved on</source>
        <translation>%1 ist weitergegangen</translation>
    </message>
    <message>
        <source>%1 is no longer for it</source>
        <translation>%1 gilt für diesen Akteur nicht mehr</translation>
    </message>
    <message>
        <source>that is where it starts</source>
        <translation>dort ist der Anfang</translation>
    </message>
    <message>
        <source>that was changed while the scene ran</source>
        <translation>das wurde bei laufender Szene geändert</translation>
    </message>
    <message>
        <source>&apos;%2&apos; held in %1</source>
        <translation>in %1 galt „%2“</translation>
    </message>
    <message>
        <source>%2 happened while it was in %1</source>
        <translation>im Zustand %1 geschah %2</translation>
    </message>
    <message>
        <source>it had been in %1 for %2</source>
        <translation>der Zustand %1 dauerte schon %2</translation>
    </message>
    <message>
        <source>the steps of %1 were done</source>
        <translation>die Schritte von %1 waren erledigt</translation>
    </message>
    <message>
        <source>the steps of %1 failed: %2</source>
        <translation>die Schritte von %1 sind gescheitert: %2</translation>
    </message>
    <message>
        <source>%1, and &apos;%2&apos; held</source>
        <translation>%1, und es galt „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; held</source>
        <translation>es galt „%1“</translation>
    </message>
    <message>
        <source>%1 broke in on a lower branch</source>
        <translation>%1 hat einen nachrangigen Zweig unterbrochen</translation>
    </message>
    <message>
        <source>no branch before %1 could be taken</source>
        <translation>vor %1 war kein Zweig möglich</translation>
    </message>
    <message>
        <source>%1 was picked by chance</source>
        <translation>%1 wurde zufällig gewählt</translation>
    </message>
    <message>
        <source>it comes next</source>
        <translation>es ist als Nächstes an der Reihe</translation>
    </message>
    <message>
        <source>it succeeded</source>
        <translation>es ist gelungen</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>es ist gescheitert</translation>
    </message>
    <message>
        <source>it was broken off</source>
        <translation>es wurde abgebrochen</translation>
    </message>
    <message>
        <source>it is too soon after the last time</source>
        <translation>das letzte Mal ist noch nicht lange genug her</translation>
    </message>
    <message>
        <source>it is the first that can be taken</source>
        <translation>es ist das erste, das möglich ist</translation>
    </message>
    <message>
        <source>Nothing is running</source>
        <translation>Nichts läuft</translation>
    </message>
    <message>
        <source>no branch can be taken</source>
        <translation>kein Zweig ist möglich</translation>
    </message>
    <message>
        <source>what can be done takes no time</source>
        <translation>was möglich ist, braucht keine Zeit</translation>
    </message>
    <message>
        <source>the tree runs only once, and has ended</source>
        <translation>der Baum läuft nur einmal und ist zu Ende</translation>
    </message>
    <message>
        <source>the machine %1 was stopped, as its transitions go round through %2 without any time passing; add a wait, or a condition that ends it</source>
        <translation>der Automat %1 wurde angehalten, weil seine Übergänge über %2 im Kreis laufen, ohne dass Zeit vergeht; ergänzen Sie eine Wartezeit oder eine Bedingung, die das beendet</translation>
    </message>
    <message>
        <source>the tree %1 was stopped, as %2 repeats without any time passing; give it something that takes time</source>
        <translation>der Baum %1 wurde angehalten, weil sich %2 wiederholt, ohne dass Zeit vergeht; ergänzen Sie etwas, das Zeit braucht</translation>
    </message>
    <message>
        <source>there is no machine or tree called &apos;%1&apos;</source>
        <translation>es gibt keinen Automaten oder Baum namens „%1“</translation>
    </message>
    <message>
        <source>there is no tree called &apos;%1&apos;</source>
        <translation>es gibt keinen Baum namens „%1“</translation>
    </message>
    <message>
        <source>%1 has no state called &apos;%2&apos;</source>
        <translation>%1 hat keinen Zustand namens „%2“</translation>
    </message>
    <message>
        <source>%1 has no node called &apos;%2&apos;</source>
        <translation>%1 hat keinen Knoten namens „%2“</translation>
    </message>
    <message>
        <source>this machine does nothing until it has a state</source>
        <translation>dieser Automat tut nichts, solange er keinen Zustand hat</translation>
    </message>
    <message>
        <source>no transitions lead from the starting state to %1</source>
        <translation>vom Startzustand führen keine Übergänge zu %1</translation>
    </message>
    <message>
        <source>this transition is never taken, because the one to %1 comes first and has no condition</source>
        <translation>dieser Übergang wird nie genommen, weil der zu %1 vorher kommt und keine Bedingung hat</translation>
    </message>
    <message>
        <source>this transition is never taken, because %1 has no steps that could fail</source>
        <translation>dieser Übergang wird nie genommen, weil %1 keine Schritte hat, die scheitern könnten</translation>
    </message>
    <message>
        <source>this does nothing until it has a node below it</source>
        <translation>dies tut nichts, solange kein Knoten darunter steht</translation>
    </message>
    <message>
        <source>these trees are subtrees of each other in a circle: %1</source>
        <translation>diese Bäume enthalten einander im Kreis als Teilbäume: %1</translation>
    </message>
    <message>
        <source>the tree %1 is for %2, but this one is for %3</source>
        <translation>der Baum %1 gilt für %2, dieser aber für %3</translation>
    </message>
    <message>
        <source>with its subtrees, this tree has more than %1 nodes</source>
        <translation>mit seinen Teilbäumen hat dieser Baum mehr als %1 Knoten</translation>
    </message>
    <message>
        <source>these steps need the body, which in a parallel only the first branch has; the others can check, wait, speak, change metrics and run motors</source>
        <translation>diese Schritte brauchen den Körper, den in „parallel“ nur der erste Zweig hat; die anderen können prüfen, warten, sprechen, Kennwerte ändern und Motoren betreiben</translation>
    </message>
    <message>
        <source>a weight counts only just below a random choice</source>
        <translation>ein Gewicht zählt nur direkt unter einer Zufallswahl</translation>
    </message>
    <message>
        <source>this is never reached, because the node before it repeats forever</source>
        <translation>dies wird nie erreicht, weil sich der Knoten davor endlos wiederholt</translation>
    </message>
    <message>
        <source>a tree is either &apos;for&apos; those who follow it, or &apos;by&apos; the role that can use it as a subtree</source>
        <translation>ein Baum nennt entweder mit „for“, wer ihm folgt, oder mit „by“ die Rolle, die ihn als Teilbaum nutzen kann</translation>
    </message>
    <message>
        <source>there is no grammar called &apos;%1&apos;</source>
        <translation>es gibt keine Grammatik namens „%1“</translation>
    </message>
    <message>
        <source>every phrase of &apos;%1&apos; leads to a grammar that never ends; add a phrase that does</source>
        <translation>jede Phrase von „%1“ führt zu einer Grammatik, die nie endet; ergänzen Sie eine Phrase, die endet</translation>
    </message>
    <message>
        <source>this phrase is a command, so it needs to say what it &apos;means&apos;</source>
        <translation>diese Phrase ist ein Befehl und muss daher mit „means“ angeben, was sie bedeutet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; leads back to this rule, so it can stand only within &apos;and&apos;, &apos;or&apos;, &apos;some&apos;, &apos;every&apos; or a branch of an &apos;if&apos;</source>
        <translation>„%1“ führt zu dieser Regel zurück und darf daher nur in „and“, „or“, „some“, „every“ oder einem Zweig von „if“ stehen</translation>
    </message>
    <message>
        <source>a query can have at most %1 unknowns</source>
        <translation>eine Abfrage kann höchstens %1 Unbekannte haben</translation>
    </message>
    <message>
        <source>this watch has nothing to show; give it &apos;shows&apos;, &apos;reads&apos; or &apos;breaks when&apos;</source>
        <translation>diese Beobachtung hat nichts zu zeigen; geben Sie ihr „shows“, „reads“ oder „breaks when“</translation>
    </message>
    <message>
        <source>a watch has one plot, so it has &apos;shows&apos; or &apos;reads&apos; but not both</source>
        <translation>eine Beobachtung hat nur eine Kurve, also „shows“ oder „reads“, aber nicht beides</translation>
    </message>
    <message>
        <source>this needs an actor; name one after &apos;for&apos;, as in &apos;watch Mood for Ann&apos;</source>
        <translation>dies braucht einen Akteur; nennen Sie ihn nach „for“, etwa „watch Mood for Ann“</translation>
    </message>
    <message>
        <source>the look %1 already begins at %2; give this one another time with &apos;from&apos;</source>
        <translation>der Bildstil %1 beginnt schon bei %2; geben Sie diesem mit „from“ eine andere Zeit</translation>
    </message>
    <message>
        <source>the number of bands is a whole number</source>
        <translation>die Anzahl der Tonstufen muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one actor, such as Ann or Shoppers[3], so these keys steer nobody</source>
        <translation>„%1“ ist kein einzelner Akteur wie Ann oder Shoppers[3], daher steuern diese Tasten niemanden</translation>
    </message>
    <message>
        <source>this must end after it begins at %1</source>
        <translation>dies muss nach seinem Beginn bei %1 enden</translation>
    </message>
    <message>
        <source>a key counts only while the actor is steered, which is from %1 to %2</source>
        <translation>eine Taste zählt nur, solange der Akteur gesteuert wird, also von %1 bis %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; remembers the past, so it can stand only in a signal, a motor or a driven camera; give it a &apos;signal&apos; in the role, and read that here</source>
        <translation>„%1“ merkt sich die Vergangenheit und darf daher nur in einem Signal, einem Motor oder einer signalgeführten Kamera stehen; legen Sie dafür in der Rolle ein „signal“ an, und lesen Sie es hier</translation>
    </message>
    <message>
        <source>&apos;%1&apos; remembers one past, so it cannot stand within a query; give those whom the query goes through a signal of their own</source>
        <translation>„%1“ merkt sich nur eine Vergangenheit und darf daher nicht in einer Abfrage stehen; geben Sie denen, die abgefragt werden, ein eigenes Signal</translation>
    </message>
    <message>
        <source>this needs more than %1 filters; split it into several signals</source>
        <translation>dies braucht mehr als %1 Filter; teilen Sie es in mehrere Signale auf</translation>
    </message>
    <message>
        <source>these signals go round in a circle, each needing the next: %1</source>
        <translation>diese Signale bilden einen Kreis, in dem jedes das nächste braucht: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a signal, so it is worked out at every tick and cannot be changed</source>
        <translation>„%1“ ist ein Signal, wird also in jedem Takt berechnet und lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is inherited, and must be declared with &apos;%2&apos; as it was</source>
        <translation>„%1“ ist geerbt und muss wie dort mit „%2“ deklariert werden</translation>
    </message>
    <message>
        <source>there is no key called &apos;%1&apos;; write a small letter, a digit or one of %2</source>
        <translation>es gibt keine Taste namens „%1“; schreiben Sie einen Kleinbuchstaben, eine Ziffer oder eines von %2</translation>
    </message>
    <message>
        <source>there is no motor called &apos;%1&apos;</source>
        <translation>es gibt keinen Motor namens „%1“</translation>
    </message>
    <message>
        <source>there is no motor or blender called &apos;%1&apos;</source>
        <translation>es gibt keinen Motor oder Mischer namens „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already listed in the blender &apos;%2&apos;</source>
        <translation>„%1“ steht schon im Mischer „%2“</translation>
    </message>
    <message>
        <source>only a person has a body to drive, but this motor is for %1</source>
        <translation>nur eine Person hat einen Körper, der sich antreiben lässt, dieser Motor gilt aber für %1</translation>
    </message>
    <message>
        <source>a motor with &apos;for&apos; starts by itself, so nothing can give it &apos;%1&apos;; give that a value with &apos;=&apos;</source>
        <translation>ein Motor mit „for“ startet von selbst, daher kann ihm nichts „%1“ übergeben; legen Sie dafür mit „=“ einen Wert fest</translation>
    </message>
    <message>
        <source>this motor already moves its %1</source>
        <translation>dieser Motor bewegt „%1“ bereits</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot stand here; write one of %2</source>
        <translation>„%1“ kann hier nicht stehen; schreiben Sie eines von %2</translation>
    </message>
    <message>
        <source>only a part of somebody or a prop can be held on to</source>
        <translation>festhalten lässt sich nur ein Körperteil oder eine Requisite</translation>
    </message>
    <message>
        <source>a prop is sent when a limb meets it, so this motor needs a clause such as &apos;moves right foot to ball&apos;</source>
        <translation>eine Requisite wird gestoßen, wenn eine Gliedmaße sie trifft, daher braucht dieser Motor eine Angabe wie „moves right foot to ball“</translation>
    </message>
    <message>
        <source>a motor can note only an adverb, with &apos;=&apos;; declare it in the role as &apos;adverb %1 = ...&apos;</source>
        <translation>ein Motor kann nur ein Adverb vorgeben, und zwar mit „=“; deklarieren Sie es in der Rolle als „adverb %1 = ...“</translation>
    </message>
    <message>
        <source>only a prop can be loose</source>
        <translation>nur eine Requisite kann lose sein</translation>
    </message>
    <message>
        <source>only a person&apos;s action can be physical</source>
        <translation>nur die Aktion einer Person kann physikalisch sein</translation>
    </message>
    <message>
        <source>no phrase of the grammar &apos;%1&apos; can be said here; give it one without a &apos;when&apos;</source>
        <translation>keine Phrase der Grammatik „%1“ lässt sich hier sagen; geben Sie ihr eine ohne „when“</translation>
    </message>
    <message>
        <source>the grammar &apos;%1&apos; goes on and on; give it a phrase by which it can end</source>
        <translation>die Grammatik „%1“ findet kein Ende; geben Sie ihr eine Phrase, mit der sie enden kann</translation>
    </message>
    <message>
        <source>this rule refers to itself in more than %1 different ways; give it a case in which it stops</source>
        <translation>diese Regel verweist auf mehr als %1 verschiedene Arten auf sich selbst; geben Sie ihr einen Fall, in dem sie endet</translation>
    </message>
    <message>
        <source>between &apos;{&apos; and &apos;}&apos; there must be a value or a grammar; write &apos;{{&apos; for the brace itself</source>
        <translation>zwischen „{“ und „}“ muss ein Wert oder eine Grammatik stehen; schreiben Sie „{{“ für die Klammer selbst</translation>
    </message>
    <message>
        <source>this phrase has a &apos;[&apos; without a &apos;]&apos; after it</source>
        <translation>diese Phrase hat ein „[“ ohne ein „]“ danach</translation>
    </message>
    <message>
        <source>this phrase has a &apos;]&apos; without a &apos;[&apos; before it</source>
        <translation>diese Phrase hat ein „]“ ohne ein „[“ davor</translation>
    </message>
    <message>
        <source>alternatives stand in square brackets, as in &apos;[hello|hi]&apos;</source>
        <translation>Alternativen stehen in eckigen Klammern, etwa „[hallo|hi]“</translation>
    </message>
    <message>
        <source>the expression ends before &apos;%1&apos;; is an operator such as &apos;and&apos; missing?</source>
        <translation>der Ausdruck endet vor „%1“; fehlt ein Operator wie „and“?</translation>
    </message>
    <message>
        <source>%1 has been stopped, and the scene goes on without it: %2</source>
        <translation>%1 wurde angehalten, und die Szene läuft ohne dies weiter: %2</translation>
    </message>
    <message>
        <source>the motor %1 has become active</source>
        <translation>der Motor %1 ist aktiv geworden</translation>
    </message>
    <message>
        <source>is active all the time</source>
        <translation>ist immer aktiv</translation>
    </message>
    <message>
        <source>is active, having been started by a step</source>
        <translation>ist aktiv, weil ein Schritt ihn gestartet hat</translation>
    </message>
    <message>
        <source>is active as a part of %1</source>
        <translation>ist aktiv als Teil von %1</translation>
    </message>
    <message>
        <source>is active because of: %1</source>
        <translation>ist aktiv wegen: %1</translation>
    </message>
    <message>
        <source>is active, but %1 has the say</source>
        <translation>ist aktiv, aber %1 hat das Sagen</translation>
    </message>
    <message>
        <source>nobody called &apos;%1&apos; is on stage at %2</source>
        <translation>bei %2 ist niemand namens „%1“ auf der Bühne</translation>
    </message>
    <message>
        <source>only an actor has beliefs; say whose are meant</source>
        <translation>nur ein Akteur glaubt etwas; geben Sie an, wer gemeint ist</translation>
    </message>
    <message>
        <source>this version of Troupe cannot run the take again: %1</source>
        <translation>diese Version von Troupe kann die Aufnahme nicht erneut simulieren: %1</translation>
    </message>
    <message>
        <source>this cannot be plotted; watch a number, a condition, a text or one actor or thing</source>
        <translation>dies lässt sich nicht darstellen; beobachten Sie eine Zahl, eine Bedingung, einen Text, einen einzelnen Akteur oder ein Ding</translation>
    </message>
    <message>
        <source>this takes more than %1 different values, which is too many to show</source>
        <translation>dies nimmt mehr als %1 verschiedene Werte an, zu viele für die Anzeige</translation>
    </message>
    <message>
        <source>a break needs a condition, which is true or false</source>
        <translation>ein Haltepunkt braucht eine Bedingung, die wahr oder falsch ist</translation>
    </message>
    <message>
        <source>the take has no signal or motor of %1 that is called &apos;%2&apos;</source>
        <translation>die Aufnahme hat für %1 kein Signal und keinen Motor namens „%2“</translation>
    </message>
    <message>
        <source>nobody called &apos;%1&apos; is on stage in this take</source>
        <translation>in dieser Aufnahme ist niemand namens „%1“ auf der Bühne</translation>
    </message>
    <message>
        <source>%1 proposes it: %2</source>
        <translation>%1 schlägt es vor: %2</translation>
    </message>
    <message>
        <source>%1 proposes it</source>
        <translation>%1 schlägt es vor</translation>
    </message>
    <message>
        <source>%1 no longer proposes it</source>
        <translation>%1 schlägt es nicht mehr vor</translation>
    </message>
    <message>
        <source>there is nobody and nothing called &apos;%1&apos; on stage</source>
        <translation>auf der Bühne ist niemand und nichts namens „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an actor</source>
        <translation>„%1“ ist kein Akteur</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is kept from an earlier take, and cannot be told what to do</source>
        <translation>„%1“ wird aus einer früheren Aufnahme beibehalten und nimmt keine Anweisungen an</translation>
    </message>
    <message>
        <source>a priority runs from 0 to %1, and this is %2</source>
        <translation>eine Priorität liegt zwischen 0 und %1, diese ist aber %2</translation>
    </message>
    <message>
        <source>&apos;%2&apos; of &apos;%1&apos; should be %3, but it is &apos;%4&apos;</source>
        <translation>„%2“ von „%1“ sollte %3 sein, ist aber „%4“</translation>
    </message>
    <message>
        <source>the usual value for &apos;%2&apos; of &apos;%1&apos; cannot be worked out: %3</source>
        <translation>der übliche Wert für „%2“ von „%1“ lässt sich nicht berechnen: %3</translation>
    </message>
    <message>
        <source>&apos;%2&apos; of &apos;%1&apos; must be a text that the scenario has somewhere in quotes, and &apos;%3&apos; is not</source>
        <translation>„%2“ von „%1“ muss ein Text sein, der irgendwo im Szenario in Anführungszeichen steht, und das ist „%3“ nicht</translation>
    </message>
    <message>
        <source>With the keys and intents that came from outside, it was met at %1</source>
        <translation>Mit den Tasten und Absichten von außen wurde sie bei %1 erfüllt</translation>
    </message>
    <message>
        <source>With the keys and intents that came from outside, it was not met</source>
        <translation>Mit den Tasten und Absichten von außen wurde sie nicht erfüllt</translation>
    </message>
    <message>
        <source>%1 needs somebody else for that</source>
        <translation>%1 braucht dafür jemand anderen</translation>
    </message>
    <message>
        <source>%1 has no seat; give the role %2 one</source>
        <translation>%1 hat keinen Sitz; geben Sie der Rolle %2 einen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a motor; its activation and its signals can be asked for only one at a time, of an actor in whom it runs at that moment</source>
        <translation>„%1“ ist ein Motor; seine Aktivierung und seine Signale lassen sich nur einzeln erfragen, bei einem Akteur, in dem er gerade läuft</translation>
    </message>
    <message>
        <source>this take has no measures; add one to the scenario, such as &apos;measure Clear { time to clear the stage }&apos;, and run it again</source>
        <translation>diese Aufnahme hat keine Messungen; ergänzen Sie eine im Szenario, etwa „measure Clear { time to clear the stage }“, und simulieren Sie es erneut</translation>
    </message>
    <message>
        <source>there is no measure called &apos;%1&apos; in this take; it has %2</source>
        <translation>in dieser Aufnahme gibt es keine Messung namens „%1“; sie enthält %2</translation>
    </message>
    <message>
        <source>its %1</source>
        <translation>dessen %1</translation>
    </message>
    <message>
        <source>no person is on foot there at any of those moments, so there is nothing to export</source>
        <translation>zu keinem dieser Zeitpunkte ist dort jemand zu Fuß, daher gibt es nichts zu exportieren</translation>
    </message>
    <message>
        <source>people are on several levels, and PedPy will take them all for one floor; choose a level to keep them apart</source>
        <translation>die Personen sind auf mehreren Ebenen, die PedPy alle für ein Geschoss halten wird; wählen Sie eine Ebene, um sie zu trennen</translation>
    </message>
    <message>
        <source>a JuPedSim file holds one floor, so this has only the level %1; choose another level to export that</source>
        <translation>eine JuPedSim-Datei fasst nur ein Geschoss, daher enthält diese nur die Ebene %1; wählen Sie eine andere Ebene, um jene zu exportieren</translation>
    </message>
    <message>
        <source>the floor is in %1 separate parts, which PedPy would refuse, so strips 1 cm wide join them</source>
        <translation>der Boden besteht aus %1 getrennten Teilen, was PedPy ablehnen würde; daher verbinden 1 cm breite Streifen sie</translation>
    </message>
    <message>
        <source>there is no level &apos;%1&apos;; choose from: %2</source>
        <translation>es gibt keine Ebene „%1“; möglich sind: %2</translation>
    </message>
    <message>
        <source>the mean of &apos;lognormal&apos; cannot be less than 0</source>
        <translation>der Mittelwert von „lognormal“ darf nicht kleiner als 0 sein</translation>
    </message>
    <message>
        <source>&apos;triangular&apos; takes the lowest, the likeliest and the highest value, in that order</source>
        <translation>„triangular“ erwartet den kleinsten, den wahrscheinlichsten und den größten Wert, in dieser Reihenfolge</translation>
    </message>
    <message>
        <source>a skewed draw that averages %1, with a deviation of %2</source>
        <translation>ein schief verteilter Zufallswert mit Mittelwert %1 und Abweichung %2</translation>
    </message>
    <message>
        <source>a draw from %1 to %3, most likely %2</source>
        <translation>ein Zufallswert von %1 bis %3, am ehesten %2</translation>
    </message>
    <message>
        <source>the height of the floor of %1</source>
        <translation>die Bodenhöhe von %1</translation>
    </message>
    <message>
        <source>say what this measures: &apos;flow across&apos;, &apos;density in&apos;, &apos;speed in&apos;, &apos;queue at&apos;, &apos;occupancy of&apos;, &apos;travel time from&apos;, &apos;lateness&apos;, &apos;time to clear&apos; or &apos;value&apos;</source>
        <translation>geben Sie an, was gemessen wird: „flow across“, „density in“, „speed in“, „queue at“, „occupancy of“, „travel time from“, „lateness“, „time to clear“ oder „value“</translation>
    </message>
    <message>
        <source>there is no door, stairs or ramp called &apos;%1&apos;</source>
        <translation>es gibt keine Tür, Treppe oder Rampe namens „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a door, stairs or a ramp; for a line of your own, write &apos;flow from (0, 0) to (0, 2)&apos;</source>
        <translation>„%1“ ist keine Tür, Treppe oder Rampe; für eine eigene Linie schreiben Sie „flow from (0, 0) to (0, 2)“</translation>
    </message>
    <message>
        <source>both a door and a flight are called &apos;%1&apos;; rename one of them</source>
        <translation>sowohl eine Tür als auch eine Treppe oder Rampe heißt „%1“; benennen Sie eine davon um</translation>
    </message>
    <message>
        <source>a line must be at least %1 long for a flow to be measured across it</source>
        <translation>eine Linie muss mindestens %1 lang sein, damit sich an ihr ein Durchfluss messen lässt</translation>
    </message>
    <message>
        <source>both ends of the line must be on one level; for a flight, write &apos;flow across&apos; and its name</source>
        <translation>beide Enden der Linie müssen auf derselben Ebene liegen; für eine Treppe oder Rampe schreiben Sie „flow across“ und ihren Namen</translation>
    </message>
    <message>
        <source>this should be a place, a level or an area such as rectangle((0, 0), (4, 4)), but it is %1</source>
        <translation>dies sollte ein Ort, eine Ebene oder eine Fläche wie rectangle((0, 0), (4, 4)) sein, ist aber %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a ground or a building, which cannot be measured by its name; draw a place over it</source>
        <translation>„%1“ ist ein Boden oder ein Gebäude und lässt sich nicht über den Namen messen; zeichnen Sie einen Ort darüber</translation>
    </message>
    <message>
        <source>there is no area here to measure in</source>
        <translation>hier gibt es keine Fläche, in der sich messen ließe</translation>
    </message>
    <message>
        <source>the places of a measure must stay the same all through the run, so they cannot be a group with a &apos;where&apos;</source>
        <translation>die Orte einer Messung müssen den ganzen Lauf über dieselben bleiben, können also keine Gruppe mit „where“ sein</translation>
    </message>
    <message>
        <source>a place is on its own level, so &apos;on&apos; has no effect here</source>
        <translation>ein Ort liegt auf seiner eigenen Ebene, daher hat „on“ hier keine Wirkung</translation>
    </message>
    <message>
        <source>all of the start lies within the goal, so nobody can travel from one to the other</source>
        <translation>der Start liegt ganz im Ziel, daher kann niemand vom einen zum anderen gelangen</translation>
    </message>
    <message>
        <source>this should be a service point or the path along which people queue, but it is %1</source>
        <translation>dies sollte ein Schalter sein oder der Weg, an dem man ansteht, ist aber %1</translation>
    </message>
    <message>
        <source>there is no schedule called &apos;%1&apos;</source>
        <translation>es gibt keinen Termin namens „%1“</translation>
    </message>
    <message>
        <source>nobody can be late, because no schedule here has both a &apos;who&apos; and a &apos;where&apos;</source>
        <translation>niemand kann sich verspäten, weil hier kein Termin sowohl „who“ als auch „where“ hat</translation>
    </message>
    <message>
        <source>a measure&apos;s value must be a number or a condition, but this is %1</source>
        <translation>der Wert einer Messung muss eine Zahl oder eine Bedingung sein, dies ist aber %1</translation>
    </message>
    <message>
        <source>%1 has no body, so it is nowhere and cannot be measured in this way</source>
        <translation>%1 hat keinen Körper, ist also nirgends und lässt sich so nicht messen</translation>
    </message>
    <message>
        <source>there is no event, cue, trigger or setting called &apos;%1&apos;</source>
        <translation>es gibt kein Ereignis, kein Stichwort, keinen Auslöser und keine Einstellung namens „%1“</translation>
    </message>
    <message>
        <source>the measure must end later than it begins</source>
        <translation>die Messung muss später enden, als sie beginnt</translation>
    </message>
    <message>
        <source>Flow across %1</source>
        <translation>Durchfluss an %1</translation>
    </message>
    <message>
        <source>Flow across the line from %1 to %2</source>
        <translation>Durchfluss an der Linie von %1 bis %2</translation>
    </message>
    <message>
        <source>Density in %1</source>
        <translation>Dichte in %1</translation>
    </message>
    <message>
        <source>Speed in %1</source>
        <translation>Geschwindigkeit in %1</translation>
    </message>
    <message>
        <source>Queue at %1</source>
        <translation>Schlange an %1</translation>
    </message>
    <message>
        <source>Occupancy of %1</source>
        <translation>Belegung von %1</translation>
    </message>
    <message>
        <source>Travel time from %1 to %2</source>
        <translation>Wegzeit von %1 zu %2</translation>
    </message>
    <message>
        <source>Lateness for all appointments</source>
        <translation>Verspätung bei allen Terminen</translation>
    </message>
    <message>
        <source>Lateness for %1</source>
        <translation>Verspätung bei %1</translation>
    </message>
    <message>
        <source>Time to clear the stage</source>
        <translation>Räumungszeit der Bühne</translation>
    </message>
    <message>
        <source>Time to clear %1</source>
        <translation>Räumungszeit von %1</translation>
    </message>
    <message>
        <source>The value of %1</source>
        <translation>Der Wert von %1</translation>
    </message>
    <message>
        <source>The mean of %1</source>
        <translation>Der Mittelwert von %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, among %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>%1, among %2 where %3</source>
        <translation>%1, für %2, sofern gilt: %3</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, ab %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, bis %2</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>an area of %1 around %2</source>
        <translation>einer Fläche von %1 um %2</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; was given the time of day &apos;%2&apos;, but the scenario does not say when it starts</source>
        <translation>für die Einstellung „%1“ wurde die Uhrzeit „%2“ angegeben, aber das Szenario nennt seinen Beginn nicht</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Figure %1.</source>
        <translation>Abbildung %1.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Report made with Troupe %1</source>
        <translation>Bericht erstellt mit Troupe %1</translation>
    </message>
    <message>
        <source>Ground level</source>
        <translation>Bodenebene</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Named place</source>
        <translation>Benannter Ort</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Furniture or other obstacle</source>
        <translation>Möbel oder anderes Hindernis</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Door that is closed for a time</source>
        <translation>Zeitweise geschlossene Tür</translation>
    </message>
    <message>
        <source>Stairs or ramp; the arrow points up</source>
        <translation>Treppe oder Rampe; der Pfeil zeigt aufwärts</translation>
    </message>
    <message>
        <source>Where a measure is taken</source>
        <translation>Messstelle</translation>
    </message>
    <message>
        <source>The area measured by %1</source>
        <translation>Messfläche von %1</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Time from the start</source>
        <translation>Zeit ab Beginn</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>From level</source>
        <translation>Von Ebene</translation>
    </message>
    <message>
        <source>To level</source>
        <translation>Zu Ebene</translation>
    </message>
    <message>
        <source>Length in plan</source>
        <translation>Länge im Grundriss</translation>
    </message>
    <message>
        <source>Speed going up</source>
        <translation>Tempo aufwärts</translation>
    </message>
    <message>
        <source>Speed going down</source>
        <translation>Tempo abwärts</translation>
    </message>
    <message>
        <source>The plan at the start of the run.</source>
        <translation>Der Plan zu Beginn des Laufs.</translation>
    </message>
    <message>
        <source>%1, at a height of %2.</source>
        <translation>%1, auf einer Höhe von %2.</translation>
    </message>
    <message>
        <source>Places without room for their names: %1.</source>
        <translation>Orte ohne Platz für ihren Namen: %1.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Stairs and ramps</source>
        <translation>Treppen und Rampen</translation>
    </message>
    <message>
        <source>Share with at most that</source>
        <translation>Kumulierter Anteil</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>set for this run</source>
        <translation>für diesen Lauf gesetzt</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Cast or names</source>
        <translation>Besetzung oder Namen</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Who was there</source>
        <translation>Wer anwesend war</translation>
    </message>
    <message>
        <source>Role or trait</source>
        <translation>Rolle oder Eigenschaft</translation>
    </message>
    <message>
        <source>Closed from</source>
        <translation>Geschlossen ab</translation>
    </message>
    <message>
        <source>Open again</source>
        <translation>Wieder offen</translation>
    </message>
    <message>
        <source>not in this run</source>
        <translation>nicht in diesem Lauf</translation>
    </message>
    <message>
        <source>Closed doors</source>
        <translation>Geschlossene Türen</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Dies sind die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>The run could last %1. It ended after %2, when the scenario&apos;s condition for ending held.</source>
        <translation>Der Lauf durfte %1 dauern. Er endete nach %2, als die Endbedingung des Szenarios erfüllt war.</translation>
    </message>
    <message>
        <source>The run was set to last %1.</source>
        <translation>Der Lauf war auf %1 angesetzt.</translation>
    </message>
    <message>
        <source>A warm-up of %1 was simulated first. It counts in no figure.</source>
        <translation>Zuvor wurde ein Vorlauf von %1 simuliert. Er geht in keine Kennzahl ein.</translation>
    </message>
    <message>
        <source>There was no warm-up.</source>
        <translation>Es gab keinen Vorlauf.</translation>
    </message>
    <message>
        <source>Every door was open throughout.</source>
        <translation>Alle Türen waren durchgehend offen.</translation>
    </message>
    <message>
        <source>At %1, another version of the scenario took over. The plan and the assumptions are those of the first.</source>
        <translation>Bei %1 wurde eine andere Version des Szenarios eingewechselt. Plan und Annahmen sind die der ersten.</translation>
    </message>
    <message>
        <source>These were replayed from an earlier take, and did not react to this one: %1.</source>
        <translation>Diese Akteure wurden aus einer früheren Aufnahme wiedergegeben und reagierten nicht auf die vorliegende: %1.</translation>
    </message>
    <message>
        <source>The run was steered from outside. Key changes: %1. Orders from another program: %2.</source>
        <translation>Der Lauf wurde von außen gesteuert. Tastenwechsel: %1. Anweisungen eines anderen Programms: %2.</translation>
    </message>
    <message>
        <source>The model and its limits</source>
        <translation>Das Modell und seine Grenzen</translation>
    </message>
    <message>
        <source>Each person is simulated singly, as a disc. Every 0.1 s they pick a course by how far each direction is free, pick a speed that leaves a time gap to whoever is ahead, give way, and take a stride that keeps clear of walls and of others. Nobody is removed or moved by a jump.</source>
        <translation>Jede Person wird einzeln als Kreisscheibe simuliert. Alle 0,1 s wählt sie eine Richtung danach, wie weit der Weg jeweils frei ist, und eine Geschwindigkeit, die eine Zeitlücke zur Person davor lässt. Sie weicht aus und macht einen Schritt, der Abstand zu Wänden und anderen hält. Niemand wird entfernt oder sprunghaft versetzt.</translation>
    </message>
    <message>
        <source>The model&apos;s constants were fitted to five laboratory experiments of Forschungszentrum Jülich, whose flows and speeds it meets to within 9%, and to published door flows and speeds in crowds. That agreement is therefore not an independent test. Troupe&apos;s manual gives these comparisons, and its results in the RiMEA tests, under Validation.</source>
        <translation>Die Konstanten des Modells wurden an fünf Laborexperimenten des Forschungszentrums Jülich kalibriert, deren Personenströme und Geschwindigkeiten es auf 9 % genau trifft, sowie an veröffentlichten Personenströmen durch Türen und Geschwindigkeiten in Menschenmengen. Diese Übereinstimmung ist daher keine unabhängige Prüfung. Das Handbuch von Troupe nennt diese Vergleiche und die Ergebnisse der RiMEA-Tests unter „Validation“.</translation>
    </message>
    <message>
        <source>It is not certified for safety decisions. Its doors pass what experiments measure, which is more than the design limit of 1.33 people a second for each metre (IMO test 4).</source>
        <translation>Es ist nicht für Sicherheitsentscheidungen zertifiziert. Seine Türen lassen so viele Personen durch, wie in Experimenten gemessen wird, und damit mehr als den Bemessungsgrenzwert von 1,33 Personen pro Sekunde und Meter (IMO-Test 4).</translation>
    </message>
    <message>
        <source>The crowd has no forces, falls or injuries, and says nothing about crushes. People pack up to about 6 to a square metre before a door, and a crowd never stops altogether.</source>
        <translation>In der Menge gibt es keine Kräfte, Stürze oder Verletzungen; über gefährliches Gedränge sagt das Modell nichts aus. Vor einer Tür erreicht die Personendichte bis zu etwa 6 pro Quadratmeter, und eine Menge kommt nie ganz zum Stillstand.</translation>
    </message>
    <message>
        <source>The fit is to adult volunteers. Other roles and traits, manners, groups and the choice between exits are a judgement.</source>
        <translation>Die Kalibrierung beruht auf erwachsenen Freiwilligen. Andere Rollen und Eigenschaften, Verhaltensweisen, Gruppen und die Wahl des Ausgangs beruhen auf Einschätzung.</translation>
    </message>
    <message>
        <source>Speeds on stairs are shares of the speed on the level. The flow that results, about 1 person a second for each metre, has not been compared with an experiment.</source>
        <translation>Geschwindigkeiten auf Treppen sind Anteile der Geschwindigkeit in der Ebene. Der resultierende Personenstrom von etwa 1 Person pro Sekunde und Meter wurde mit keinem Experiment verglichen.</translation>
    </message>
    <message>
        <source>Bodies cannot turn sideways, and people see a throng only a few metres ahead.</source>
        <translation>Körper können sich nicht seitlich drehen, und Personen erkennen ein Gedränge nur wenige Meter im Voraus.</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Annahmen</translation>
    </message>
    <message>
        <source>This version of Troupe cannot compile the take&apos;s scenario, so the settings and distributions may be incomplete. The scenario&apos;s text has them.</source>
        <translation>Diese Version von Troupe kann das Szenario der Aufnahme nicht übersetzen, daher sind Einstellungen und Verteilungen womöglich unvollständig. Sie stehen im Text des Szenarios.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie angegeben</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Walking speeds and other drawn values</source>
        <translation>Gehgeschwindigkeiten und andere ausgeloste Werte</translation>
    </message>
    <message>
        <source>These are the values with which people began. normal(mean, deviation) is cut off at three deviations, and &quot;a to b&quot; is spread evenly. Where there are several lines, each builds on the one before. A trait or an action may change a speed for as long as it applies.</source>
        <translation>Mit diesen Werten haben die Personen begonnen. normal(Mittelwert, Abweichung) wird bei drei Standardabweichungen abgeschnitten, und „a to b“ ist gleichverteilt. Bei mehreren Zeilen baut jede auf der vorigen auf. Eine Eigenschaft oder Aktion kann eine Geschwindigkeit ändern, solange sie gilt.</translation>
    </message>
    <message>
        <source>These are the commonest %1 of %2.</source>
        <translation>Dies sind die häufigsten %1 von %2.</translation>
    </message>
    <message>
        <source>Entering, after %1</source>
        <translation>Auftritt, nach %1</translation>
    </message>
    <message>
        <source>Entering</source>
        <translation>Auftritt</translation>
    </message>
    <message>
        <source>Staying</source>
        <translation>Aufenthalt</translation>
    </message>
    <message>
        <source>Leaving</source>
        <translation>Abgang</translation>
    </message>
    <message>
        <source>Delay before reacting</source>
        <translation>Reaktionszeit</translation>
    </message>
    <message>
        <source>Time of</source>
        <translation>Zeit für</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Drawn times</source>
        <translation>Ausgeloste Zeiten</translation>
    </message>
    <message>
        <source>Nobody was on stage.</source>
        <translation>Niemand war auf der Bühne.</translation>
    </message>
    <message>
        <source>Number on stage</source>
        <translation>Anzahl auf der Bühne</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>How many were on stage over the run.</source>
        <translation>Wie viele im Verlauf auf der Bühne waren.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Mean time for each</source>
        <translation>Mittlere Dauer</translation>
    </message>
    <message>
        <source>What people spent their time on</source>
        <translation>Womit die Personen ihre Zeit verbrachten</translation>
    </message>
    <message>
        <source>Shares are of all the time that people spent on any action. An action includes its steps, such as walking to where it is done. Actions shown: %1 of %2.</source>
        <translation>Die Anteile beziehen sich auf die gesamte Zeit, die Personen mit Aktionen verbrachten. Zu einer Aktion zählen ihre Schritte, etwa der Weg dorthin. Gezeigte Aktionen: %1 von %2.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Not asked for</source>
        <translation>Entfällt</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Met with concessions</source>
        <translation>Mit Zugeständnissen erfüllt</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>No way found</source>
        <translation>Kein Weg gefunden</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>How it came about</source>
        <translation>Wie es dazu kam</translation>
    </message>
    <message>
        <source>Concession: %1</source>
        <translation>Zugeständnis: %1</translation>
    </message>
    <message>
        <source>Steered towards it by the director: %1</source>
        <translation>Von der Regie darauf hingelenkt: %1</translation>
    </message>
    <message>
        <source>The story %1 was not met.</source>
        <translation>Die Geschichte %1 wurde nicht erfüllt.</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Stuck actors</source>
        <translation>Steckengebliebene Akteure</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>A run records at most three problems of one kind for each line of the scenario.</source>
        <translation>Ein Lauf hält je Zeile des Szenarios höchstens drei Probleme derselben Art fest.</translation>
    </message>
    <message>
        <source>Actors who got stuck: %1. They had no route or made no progress, which may distort the figures.</source>
        <translation>Steckengebliebene Akteure: %1. Sie hatten keinen Weg oder kamen nicht voran, was die Kennzahlen verfälschen kann.</translation>
    </message>
    <message>
        <source>Warnings about this run: %1.</source>
        <translation>Warnungen zu diesem Lauf: %1.</translation>
    </message>
    <message>
        <source>Nobody got stuck, and the run recorded no problems.</source>
        <translation>Niemand blieb stecken, und der Lauf verzeichnete keine Probleme.</translation>
    </message>
    <message>
        <source>%1: %2, over time.</source>
        <translation>%1: %2 im Zeitverlauf.</translation>
    </message>
    <message>
        <source>%1: crossings a second, both ways together, over each %2.</source>
        <translation>%1: Durchgänge pro Sekunde, beide Richtungen zusammen, über jeweils %2.</translation>
    </message>
    <message>
        <source>Crossings so far</source>
        <translation>Durchgänge bisher</translation>
    </message>
    <message>
        <source>%1: the running count of crossings. Where a curve is steep, the flow is high.</source>
        <translation>%1: die laufende Summe der Durchgänge. Wo eine Kurve steil ist, ist der Durchfluss hoch.</translation>
    </message>
    <message>
        <source>%1: %2, as a histogram and as a cumulative curve of %3 values.</source>
        <translation>%1: %2, als Histogramm und als Summenkurve aus %3 Werten.</translation>
    </message>
    <message>
        <source>It found nothing outside the time shown.</source>
        <translation>Außerhalb des gezeigten Zeitraums ergab die Messung nichts.</translation>
    </message>
    <message>
        <source>Still there at the end: %1.</source>
        <translation>Am Ende noch dort: %1.</translation>
    </message>
    <message>
        <source>%1 never cleared. Still there at the end: %2.</source>
        <translation>%1: nie vollständig geräumt. Am Ende noch dort: %2.</translation>
    </message>
    <message>
        <source>It measured nothing, since the run ended before its time came.</source>
        <translation>Es wurde nichts gemessen, da der Lauf vor Beginn der Messung endete.</translation>
    </message>
    <message>
        <source>Measured from %1 to %2.</source>
        <translation>Gemessen von %1 bis %2.</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Nicht geräumt</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>There was none anywhere.</source>
        <translation>Dies trat nirgends auf.</translation>
    </message>
    <message>
        <source>%1: there was none.</source>
        <translation>%1: Hier trat dies nicht auf.</translation>
    </message>
    <message>
        <source>%1. The ring marks the highest value, %2, at %3.</source>
        <translation>%1. Der Ring markiert den höchsten Wert, %2, bei %3.</translation>
    </message>
    <message>
        <source>the heat maps would begin at %1 and end at %2; the run lasts %3</source>
        <translation>die Heatmaps würden bei %1 beginnen und bei %2 enden; der Lauf dauert %3</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translation>Heatmaps</translation>
    </message>
    <message>
        <source>These cover the time from %1 to %2.</source>
        <translation>Sie umfassen die Zeit von %1 bis %2.</translation>
    </message>
    <message>
        <source>Colours: %1.</source>
        <translation>Farben: %1.</translation>
    </message>
    <message>
        <source>the scenario does not say when it starts, so give times from the start of the run, such as 90s</source>
        <translation>das Szenario nennt seinen Beginn nicht; geben Sie Zeiten daher ab Beginn des Laufs an, etwa 90s</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Library files</source>
        <translation>Bibliotheksdateien</translation>
    </message>
    <message>
        <source>Fingerprint of the inputs</source>
        <translation>Fingerabdruck der Eingaben</translation>
    </message>
    <message>
        <source>Fingerprint of the outcome</source>
        <translation>Fingerabdruck des Ergebnisses</translation>
    </message>
    <message>
        <source>The same version gives the same run on any number of cores, and a report on it then shows the same fingerprints. Two computers agree if their C libraries give the same sines and logarithms.</source>
        <translation>Dieselbe Version ergibt auf beliebig vielen Kernen denselben Lauf, und ein Bericht darüber zeigt dann dieselben Fingerabdrücke. Zwei Computer stimmen überein, wenn ihre C-Bibliotheken dieselben Sinuswerte und Logarithmen liefern.</translation>
    </message>
    <message>
        <source>The text is too long for this page, which has the first %1 of its %2 lines. The take or the study&apos;s folder holds all of it.</source>
        <translation>Der Text ist zu lang für diese Seite; sie zeigt die ersten %1 seiner %2 Zeilen. Vollständig steht er in der Aufnahme oder im Ordner der Studie.</translation>
    </message>
    <message>
        <source>Most people at once</source>
        <translation>Höchste Personenzahl</translation>
    </message>
    <message>
        <source>first at %1</source>
        <translation>erstmals bei %1</translation>
    </message>
    <message>
        <source>People who left</source>
        <translation>Gegangene Personen</translation>
    </message>
    <message>
        <source>%1 still on stage</source>
        <translation>%1 noch auf der Bühne</translation>
    </message>
    <message>
        <source>The last one left</source>
        <translation>Letzte Person ging</translation>
    </message>
    <message>
        <source>Vehicles in all</source>
        <translation>Fahrzeuge insgesamt</translation>
    </message>
    <message>
        <source>Stories met</source>
        <translation>Erfüllte Geschichten</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>How to reproduce it</source>
        <translation>So lässt es sich reproduzieren</translation>
    </message>
    <message>
        <source>The take holds all that made it. This makes the run again:</source>
        <translation>Die Aufnahme enthält alles, woraus sie entstand. So wiederholen Sie den Lauf:</translation>
    </message>
    <message>
        <source>Without the take, save the scenario&apos;s text as %1, and run it with the same version:</source>
        <translation>Ohne die Aufnahme speichern Sie den Text des Szenarios als %1 und simulieren ihn mit derselben Version:</translation>
    </message>
    <message>
        <source>Then compare the report on the new take with this one:</source>
        <translation>Vergleichen Sie dann den Bericht über die neue Aufnahme mit diesem:</translation>
    </message>
    <message>
        <source>The scenario&apos;s text</source>
        <translation>Der Text des Szenarios</translation>
    </message>
    <message>
        <source>The version from %1 on</source>
        <translation>Die Version ab %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Simulation report</source>
        <translation>Simulationsbericht</translation>
    </message>
    <message>
        <source>Simulation report on an unfinished run</source>
        <translation>Simulationsbericht über einen unvollständigen Lauf</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>This run is unfinished: it has %1 of at most %2. Every figure covers only that part.</source>
        <translation>Dieser Lauf ist unvollständig: Er umfasst %1 von höchstens %2. Alle Kennzahlen gelten nur für diesen Teil.</translation>
    </message>
    <message>
        <source>These are the figures of one run. Another seed gives others, and a study shows by how much they vary.</source>
        <translation>Dies sind die Kennzahlen eines einzigen Laufs. Ein anderer Startwert ergibt andere, und eine Studie zeigt, wie stark sie streuen.</translation>
    </message>
    <message>
        <source>this is one run, and only a study has a worst variant to choose</source>
        <translation>dies ist ein einzelner Lauf, und nur eine Studie hat eine ungünstigste Variante</translation>
    </message>
    <message>
        <source>%1, against %2.</source>
        <translation>%1, aufgetragen über %2.</translation>
    </message>
    <message>
        <source>At each value, it shows the worst choice of the other settings.</source>
        <translation>Zu jedem Wert ist die ungünstigste Wahl der übrigen Einstellungen gezeigt.</translation>
    </message>
    <message>
        <source>Mean of the seeds</source>
        <translation>Mittel über die Startwerte</translation>
    </message>
    <message>
        <source>95% confidence interval of the mean</source>
        <translation>95-%-Konfidenzintervall des Mittelwerts</translation>
    </message>
    <message>
        <source>Range of the seeds</source>
        <translation>Spannweite über die Startwerte</translation>
    </message>
    <message>
        <source>In some runs it never happened; the mean leaves those out</source>
        <translation>In manchen Läufen trat es nie ein; der Mittelwert lässt diese aus</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>ungünstigste</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>%1, over the seeds: a histogram and a cumulative curve of %2 runs.</source>
        <translation>%1, über die Startwerte: Histogramm und Summenkurve aus %2 Läufen.</translation>
    </message>
    <message>
        <source>The worst run could not be made again, so its plan and charts are missing: %1</source>
        <translation>Der ungünstigste Lauf ließ sich nicht wiederholen, daher fehlen sein Plan und seine Diagramme: %1</translation>
    </message>
    <message>
        <source>The study was made by Troupe %1, and its worst run was made again by Troupe %2, so that run&apos;s figures may differ.</source>
        <translation>Die Studie wurde mit Troupe %1 erstellt, ihr ungünstigster Lauf aber mit Troupe %2 wiederholt; seine Kennzahlen können daher abweichen.</translation>
    </message>
    <message>
        <source>The worst run</source>
        <translation>Der ungünstigste Lauf</translation>
    </message>
    <message>
        <source>In the worst run: %1</source>
        <translation>Im ungünstigsten Lauf: %1</translation>
    </message>
    <message>
        <source>The sections that follow are on run %1, with seed %2. It was made again for this report.</source>
        <translation>Die folgenden Abschnitte behandeln Lauf %1 mit Startwert %2. Er wurde für diesen Bericht wiederholt.</translation>
    </message>
    <message>
        <source>The sections that follow are on run %1, the worst of the worst variant: %2, with seed %3. It was made again for this report.</source>
        <translation>Die folgenden Abschnitte behandeln Lauf %1, den ungünstigsten der ungünstigsten Variante: %2, mit Startwert %3. Er wurde für diesen Bericht wiederholt.</translation>
    </message>
    <message>
        <source>Save the scenario&apos;s text as %1. With the same version, this makes the study again:</source>
        <translation>Speichern Sie den Text des Szenarios als %1. Mit derselben Version wiederholen Sie die Studie so:</translation>
    </message>
    <message>
        <source>This makes just the worst run, which the fingerprints are of:</source>
        <translation>So wiederholen Sie nur den ungünstigsten Lauf, zu dem die Fingerabdrücke gehören:</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>Studienbericht</translation>
    </message>
    <message>
        <source>Report on an unfinished study</source>
        <translation>Bericht über eine unvollständige Studie</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>Runs finished</source>
        <translation>Fertige Läufe</translation>
    </message>
    <message>
        <source>This study is unfinished. Runs still to be made: %1 of %2.</source>
        <translation>Diese Studie ist unvollständig. Ausstehende Läufe: %1 von %2.</translation>
    </message>
    <message>
        <source>Runs that failed, and count in no figure: %1 of %2.</source>
        <translation>Gescheiterte Läufe, die in keine Kennzahl eingehen: %1 von %2.</translation>
    </message>
    <message>
        <source>Runs in which somebody got stuck: %1 of %2.</source>
        <translation>Läufe, in denen jemand stecken blieb: %1 von %2.</translation>
    </message>
    <message>
        <source>%1. Runs that ended before that happened: %2 of %3. Means leave them out, and so are too low.</source>
        <translation>%1. Läufe, die endeten, bevor dies eintrat: %2 von %3. Die Mittelwerte lassen sie aus und sind daher zu niedrig.</translation>
    </message>
    <message>
        <source>First such run</source>
        <translation>Erster solcher Lauf</translation>
    </message>
    <message>
        <source>Its settings</source>
        <translation>Seine Einstellungen</translation>
    </message>
    <message>
        <source>Other causes, which %1 gives</source>
        <translation>Andere Ursachen, siehe %1</translation>
    </message>
    <message>
        <source>Failed runs</source>
        <translation>Gescheiterte Läufe</translation>
    </message>
    <message>
        <source>never in %1</source>
        <translation>in %1 nie</translation>
    </message>
    <message>
        <source>Summary table</source>
        <translation>Übersichtstabelle</translation>
    </message>
    <message>
        <source>Each figure is the mean of the seeds, and after ± half the width of its 95% confidence interval. The worst variant is shaded. The study&apos;s %1 has every figure of every variant.</source>
        <translation>Jede Kennzahl ist das Mittel über die Startwerte; nach ± folgt die halbe Breite ihres 95-%-Konfidenzintervalls. Die ungünstigste Variante ist hinterlegt. Die Datei %1 der Studie enthält alle Kennzahlen aller Varianten.</translation>
    </message>
    <message>
        <source>These are the worst %1 of %2, the worst first.</source>
        <translation>Dies sind die ungünstigsten %1 von %2, die ungünstigste zuerst.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>No run has given a figure by which to judge the study.</source>
        <translation>Kein Lauf hat eine Kennzahl geliefert, nach der sich die Studie beurteilen ließe.</translation>
    </message>
    <message>
        <source>Worst variant</source>
        <translation>Ungünstigste Variante</translation>
    </message>
    <message>
        <source>mean; 95% interval %1</source>
        <translation>Mittelwert; 95-%-Intervall %1</translation>
    </message>
    <message>
        <source>Worst run</source>
        <translation>Ungünstigster Lauf</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>with seed %1</source>
        <translation>mit Startwert %1</translation>
    </message>
    <message>
        <source>By &quot;%1&quot;, the worst of the %2 variants is %3.</source>
        <translation>Gemessen an „%1“ ist die ungünstigste der %2 Varianten %3.</translation>
    </message>
    <message>
        <source>The runs differ only in their seed, and are judged by &quot;%1&quot;.</source>
        <translation>Die Läufe unterscheiden sich nur im Startwert und werden nach „%1“ beurteilt.</translation>
    </message>
    <message>
        <source>Over %1 seeds, the figure ranges from %2 to %3.</source>
        <translation>Über %1 Startwerte reicht die Kennzahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>With %1 of its %2 seeds, the run ended before it gave that figure.</source>
        <translation>Bei %1 ihrer %2 Startwerte endete der Lauf, bevor er diese Kennzahl lieferte.</translation>
    </message>
    <message>
        <source>With the other %1, the figure ranges from %2 to %3.</source>
        <translation>Bei den übrigen %1 reicht die Kennzahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Other variants whose confidence intervals overlap with its own: %1. More seeds may put one of them first.</source>
        <translation>Andere Varianten, deren Konfidenzintervall sich mit ihrem überschneidet: %1. Mit mehr Startwerten könnte sich eine davon als ungünstigste erweisen.</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Versuchsplan</translation>
    </message>
    <message>
        <source>Each variant is run with the seeds %1. Runs in all: %2. Finished: %3. Failed: %4. Still to be made: %5.</source>
        <translation>Jede Variante läuft mit den Startwerten %1. Läufe insgesamt: %2. Fertig: %3. Gescheitert: %4. Ausstehend: %5.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Confidence intervals are by Student&apos;s t. They say how well the seeds fix the model&apos;s mean, and nothing of how near the model is to reality.</source>
        <translation>Die Konfidenzintervalle beruhen auf der Student-t-Verteilung. Sie besagen, wie genau die Startwerte den Mittelwert des Modells bestimmen, nicht aber, wie nah das Modell der Wirklichkeit kommt.</translation>
    </message>
    <message>
        <source>The worst variant: %1</source>
        <translation>Die ungünstigste Variante: %1</translation>
    </message>
    <message>
        <source>the measure &apos;%1&apos; cannot be worked out: %2</source>
        <translation>die Messung „%1“ lässt sich nicht berechnen: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a seed or a range of seeds; write them as in 1-100 or 1,5,20-30</source>
        <translation>„%1“ ist weder ein Startwert noch ein Bereich von Startwerten; schreiben Sie etwa 1-100 oder 1,5,20-30</translation>
    </message>
    <message>
        <source>the seeds &apos;%1&apos; run backwards; put the lower one first</source>
        <translation>die Startwerte „%1“ laufen rückwärts; nennen Sie den kleineren zuerst</translation>
    </message>
    <message>
        <source>a study can have at most %1 runs</source>
        <translation>eine Studie kann höchstens %1 Läufe haben</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; can be given at most %2 values</source>
        <translation>die Einstellung „%1“ kann höchstens %2 Werte erhalten</translation>
    </message>
    <message>
        <source>a value of &apos;%1&apos; is missing; write them as in 10,20,30 or 10..30/5</source>
        <translation>ein Wert von „%1“ fehlt; schreiben Sie etwa 10,20,30 oder 10..30/5</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; needs a value like %2, but was given &apos;%3&apos;</source>
        <translation>die Einstellung „%1“ braucht einen Wert wie %2; angegeben wurde „%3“</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; is true or false, but was given &apos;%2&apos;</source>
        <translation>die Einstellung „%1“ ist true oder false; angegeben wurde „%2“</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; must lie between %2 and %3, but was given %4</source>
        <translation>die Einstellung „%1“ muss zwischen %2 und %3 liegen; angegeben wurde %4</translation>
    </message>
    <message>
        <source>the range &apos;%1&apos; needs a step after a slash, as in 1m..2m/20cm or 9am..5pm/30min</source>
        <translation>der Bereich „%1“ braucht eine Schrittweite nach einem Schrägstrich, etwa 1m..2m/20cm oder 9am..5pm/30min</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the step of &apos;%2&apos;; it must be above zero, and have a unit if the setting has one</source>
        <translation>„%1“ kann nicht die Schrittweite von „%2“ sein; sie muss über null liegen und eine Einheit haben, wenn die Einstellung eine hat</translation>
    </message>
    <message>
        <source>the setting &apos;%1&apos; is given twice; list all its values in one place</source>
        <translation>die Einstellung „%1“ ist doppelt angegeben; nennen Sie alle ihre Werte an einer Stelle</translation>
    </message>
    <message>
        <source>this is a file, but a study needs a folder</source>
        <translation>dies ist eine Datei, aber eine Studie braucht einen Ordner</translation>
    </message>
    <message>
        <source>this folder holds other files, such as &apos;%1&apos;; give the study a new or empty folder</source>
        <translation>dieser Ordner enthält andere Dateien, etwa „%1“; wählen Sie für die Studie einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>this is not the folder of a study</source>
        <translation>dies ist nicht der Ordner einer Studie</translation>
    </message>
    <message>
        <source>this is damaged, or is not from a study of Troupe&apos;s</source>
        <translation>dies ist beschädigt oder stammt nicht aus einer Studie von Troupe</translation>
    </message>
    <message>
        <source>this study is in a format that needs a newer version of Troupe</source>
        <translation>das Format dieser Studie erfordert eine neuere Version von Troupe</translation>
    </message>
    <message>
        <source>the scenario or the library in this folder was changed or removed after the study began, so its runs cannot be repeated</source>
        <translation>das Szenario oder die Bibliothek in diesem Ordner wurde nach Beginn der Studie geändert oder entfernt, daher lassen sich ihre Läufe nicht wiederholen</translation>
    </message>
    <message>
        <source>this folder holds a study of another scenario, or of another version of &apos;%1&apos;; give this study a new folder</source>
        <translation>dieser Ordner enthält eine Studie eines anderen Szenarios oder einer anderen Version von „%1“; wählen Sie für diese Studie einen neuen Ordner</translation>
    </message>
    <message>
        <source>this study was begun by Troupe %1, and the runs of Troupe %2 may differ; repeat it in a new folder</source>
        <translation>diese Studie wurde mit Troupe %1 begonnen, und die Läufe von Troupe %2 können abweichen; wiederholen Sie sie in einem neuen Ordner</translation>
    </message>
    <message>
        <source>this study was begun with another version of the library, so new runs may differ; give this study a new folder</source>
        <translation>diese Studie wurde mit einer anderen Version der Bibliothek begonnen, daher können neue Läufe abweichen; wählen Sie für diese Studie einen neuen Ordner</translation>
    </message>
    <message>
        <source>the study in this folder has runs of another duration; give this study a new folder</source>
        <translation>die Studie in diesem Ordner hat Läufe anderer Dauer; wählen Sie für diese Studie einen neuen Ordner</translation>
    </message>
    <message>
        <source>the study in this folder has other fixed settings (%1); give this study a new folder</source>
        <translation>die Studie in diesem Ordner hat andere feste Einstellungen (%1); wählen Sie für diese Studie einen neuen Ordner</translation>
    </message>
    <message>
        <source>the study in this folder varies other settings (%1); give this study a new folder</source>
        <translation>die Studie in diesem Ordner variiert andere Einstellungen (%1); wählen Sie für diese Studie einen neuen Ordner</translation>
    </message>
    <message>
        <source>this is another study than the rest: its scenario, version of Troupe, duration or settings differ</source>
        <translation>dies ist eine andere Studie als die übrigen: Szenario, Version von Troupe, Dauer oder Einstellungen weichen ab</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>another process is already working on this study</source>
        <translation>ein anderer Prozess arbeitet schon an dieser Studie</translation>
    </message>
    <message>
        <source>another process is already working on shard %1 of %2 of this study</source>
        <translation>ein anderer Prozess arbeitet schon an Teil %1 von %2 dieser Studie</translation>
    </message>
    <message>
        <source>another process is working on this study with other seeds or values; wait for it, or stop it</source>
        <translation>ein anderer Prozess arbeitet mit anderen Startwerten oder Werten an dieser Studie; warten Sie auf ihn, oder beenden Sie ihn</translation>
    </message>
    <message>
        <source>there is no shard %1 of %2</source>
        <translation>es gibt keinen Teil %1 von %2</translation>
    </message>
    <message>
        <source>there is no row %1; the last is %2</source>
        <translation>es gibt keine Zeile %1; die letzte ist %2</translation>
    </message>
    <message>
        <source>the study has no figure &apos;%1&apos;</source>
        <translation>die Studie hat keine Kennzahl „%1“</translation>
    </message>
    <message>
        <source>the runs cannot be started: %1</source>
        <translation>die Läufe lassen sich nicht starten: %1</translation>
    </message>
    <message>
        <source>the workers ended before their runs were made</source>
        <translation>die Arbeitsprozesse endeten, bevor ihre Läufe fertig waren</translation>
    </message>
    <message>
        <source>the run stopped with an error: %1</source>
        <translation>der Lauf brach mit einem Fehler ab: %1</translation>
    </message>
    <message>
        <source>there was not enough memory for the run</source>
        <translation>der Arbeitsspeicher reichte für den Lauf nicht aus</translation>
    </message>
    <message>
        <source>the run was killed, most likely for using too much memory</source>
        <translation>der Lauf wurde zwangsweise beendet, wahrscheinlich wegen zu hohen Speicherbedarfs</translation>
    </message>
    <message>
        <source>the run crashed: %1</source>
        <translation>der Lauf ist abgestürzt: %1</translation>
    </message>
    <message>
        <source>Simulated time</source>
        <translation>Simulierte Zeit</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Akteure</translation>
    </message>
    <message>
        <source>Actors who got stuck</source>
        <translation>Steckengebliebene Akteure</translation>
    </message>
    <message>
        <source>Story %1 is met</source>
        <translation>Geschichte %1 wird erfüllt</translation>
    </message>
    <message>
        <source>When story %1 is met</source>
        <translation>Wann Geschichte %1 erfüllt wird</translation>
    </message>
    <message>
        <source>When %1 first happens</source>
        <translation>Wann %1 erstmals eintritt</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>From left to right, or up</source>
        <translation>Von links nach rechts oder aufwärts</translation>
    </message>
    <message>
        <source>From right to left, or down</source>
        <translation>Von rechts nach links oder abwärts</translation>
    </message>
    <message>
        <source>Mean flow</source>
        <translation>Mittlerer Durchfluss</translation>
    </message>
    <message>
        <source>Flow in the busiest 10 s</source>
        <translation>Durchfluss in den stärksten 10 s</translation>
    </message>
    <message>
        <source>End of the busiest 10 s</source>
        <translation>Ende der stärksten 10 s</translation>
    </message>
    <message>
        <source>Mean flow per metre</source>
        <translation>Mittlerer Durchfluss je Meter</translation>
    </message>
    <message>
        <source>Flow per metre in the busiest 10 s</source>
        <translation>Durchfluss je Meter in den stärksten 10 s</translation>
    </message>
    <message>
        <source>First crossing</source>
        <translation>Erster Durchgang</translation>
    </message>
    <message>
        <source>Last crossing</source>
        <translation>Letzter Durchgang</translation>
    </message>
    <message>
        <source>Peak density</source>
        <translation>Maximale Dichte</translation>
    </message>
    <message>
        <source>Time of the peak</source>
        <translation>Zeitpunkt des Maximums</translation>
    </message>
    <message>
        <source>Mean density</source>
        <translation>Mittlere Dichte</translation>
    </message>
    <message>
        <source>Mean speed</source>
        <translation>Mittlere Geschwindigkeit</translation>
    </message>
    <message>
        <source>Mean speed at its lowest</source>
        <translation>Niedrigste mittlere Geschwindigkeit</translation>
    </message>
    <message>
        <source>Mean speed at its highest</source>
        <translation>Höchste mittlere Geschwindigkeit</translation>
    </message>
    <message>
        <source>Mean wait</source>
        <translation>Mittlere Wartezeit</translation>
    </message>
    <message>
        <source>Median wait</source>
        <translation>Median der Wartezeit</translation>
    </message>
    <message>
        <source>95th percentile of waits</source>
        <translation>95. Perzentil der Wartezeit</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>Längste Wartezeit</translation>
    </message>
    <message>
        <source>Longest queue</source>
        <translation>Längste Schlange</translation>
    </message>
    <message>
        <source>Mean length of the queue</source>
        <translation>Mittlere Länge der Schlange</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>Bedient</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>Nicht bedient</translation>
    </message>
    <message>
        <source>Most at once</source>
        <translation>Maximale Belegung</translation>
    </message>
    <message>
        <source>Mean occupancy</source>
        <translation>Mittlere Belegung</translation>
    </message>
    <message>
        <source>Time in use</source>
        <translation>Genutzte Zeit</translation>
    </message>
    <message>
        <source>Stays that ended</source>
        <translation>Beendete Aufenthalte</translation>
    </message>
    <message>
        <source>Mean stay</source>
        <translation>Mittlerer Aufenthalt</translation>
    </message>
    <message>
        <source>Longest stay</source>
        <translation>Längster Aufenthalt</translation>
    </message>
    <message>
        <source>Mean travel time</source>
        <translation>Mittlere Wegzeit</translation>
    </message>
    <message>
        <source>Median travel time</source>
        <translation>Median der Wegzeit</translation>
    </message>
    <message>
        <source>95th percentile of travel times</source>
        <translation>95. Perzentil der Wegzeit</translation>
    </message>
    <message>
        <source>Shortest travel time</source>
        <translation>Kürzeste Wegzeit</translation>
    </message>
    <message>
        <source>Longest travel time</source>
        <translation>Längste Wegzeit</translation>
    </message>
    <message>
        <source>Journeys</source>
        <translation>Zurückgelegte Wege</translation>
    </message>
    <message>
        <source>Set out and never arrived</source>
        <translation>Aufgebrochen, nie angekommen</translation>
    </message>
    <message>
        <source>Mean lateness</source>
        <translation>Mittlere Verspätung</translation>
    </message>
    <message>
        <source>95th percentile of lateness</source>
        <translation>95. Perzentil der Verspätung</translation>
    </message>
    <message>
        <source>Greatest lateness</source>
        <translation>Größte Verspätung</translation>
    </message>
    <message>
        <source>Attendances</source>
        <translation>Teilnahmen</translation>
    </message>
    <message>
        <source>Came late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>Never came</source>
        <translation>Nicht erschienen</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Räumungszeit</translation>
    </message>
    <message>
        <source>Until half were out</source>
        <translation>Bis 50 % draußen waren</translation>
    </message>
    <message>
        <source>Until nine in ten were out</source>
        <translation>Bis 90 % draußen waren</translation>
    </message>
    <message>
        <source>Until 19 in 20 were out</source>
        <translation>Bis 95 % draußen waren</translation>
    </message>
    <message>
        <source>Mean time to get out</source>
        <translation>Mittlere Zeit bis zum Verlassen</translation>
    </message>
    <message>
        <source>Had to get out</source>
        <translation>Mussten hinaus</translation>
    </message>
    <message>
        <source>Never got out</source>
        <translation>Nicht hinausgelangt</translation>
    </message>
    <message>
        <source>Last one out</source>
        <translation>Zuletzt draußen</translation>
    </message>
    <message>
        <source>Lowest value</source>
        <translation>Niedrigster Wert</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Höchster Wert</translation>
    </message>
    <message>
        <source>Value at the end</source>
        <translation>Wert am Ende</translation>
    </message>
    <message>
        <source>Share of the time that it held</source>
        <translation>Zeitanteil, in dem es galt</translation>
    </message>
    <message>
        <source>Time for which it held</source>
        <translation>Dauer, für die es galt</translation>
    </message>
    <message>
        <source>First held</source>
        <translation>Galt erstmals</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Number waiting</source>
        <translation>Anzahl Wartender</translation>
    </message>
    <message>
        <source>Number present</source>
        <translation>Anzahl Anwesender</translation>
    </message>
    <message>
        <source>Number on the way</source>
        <translation>Anzahl unterwegs</translation>
    </message>
    <message>
        <source>Number overdue</source>
        <translation>Anzahl Überfälliger</translation>
    </message>
    <message>
        <source>Number still inside</source>
        <translation>Anzahl noch drinnen</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Time waited</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Length of stay</source>
        <translation>Aufenthaltsdauer</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>Wegzeit</translation>
    </message>
    <message>
        <source>Lateness</source>
        <translation>Verspätung</translation>
    </message>
    <message>
        <source>Time to get out</source>
        <translation>Zeit bis zum Verlassen</translation>
    </message>
    <message>
        <source>Congestion</source>
        <translation>Stau</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Time spent</source>
        <translation>Aufenthaltszeit</translation>
    </message>
    <message>
        <source>Last occupied</source>
        <translation>Zuletzt belegt</translation>
    </message>
    <message>
        <source>people/m²</source>
        <translation>Pers./m²</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>The people within %1 of a spot and not behind a wall, for each square metre of free floor there, on average.</source>
        <translation>Die mittlere Personendichte: Personen im Umkreis von %1 um eine Stelle, die nicht hinter einer Wand sind, je Quadratmeter freier Bodenfläche.</translation>
    </message>
    <message>
        <source>The people within %1 of a spot and not behind a wall, for each square metre of free floor there, at the most crowded moment.</source>
        <translation>Die Personendichte im vollsten Moment: Personen im Umkreis von %1 um eine Stelle, die nicht hinter einer Wand sind, je Quadratmeter freier Bodenfläche.</translation>
    </message>
    <message>
        <source>For how long the density within %1 of a spot was at least %2 people a square metre.</source>
        <translation>Wie lange die Dichte im Umkreis von %1 um eine Stelle mindestens %2 Personen pro Quadratmeter betrug.</translation>
    </message>
    <message>
        <source>How often somebody came into each square of %1. Whoever is back within %2 counts once.</source>
        <translation>Wie oft jemand das jeweilige Quadrat von %1 betrat. Wer innerhalb von %2 zurückkehrt, zählt einmal.</translation>
    </message>
    <message>
        <source>The time that people spent in each square of %1, added up.</source>
        <translation>Die aufsummierte Zeit, die Personen im jeweiligen Quadrat von %1 verbrachten.</translation>
    </message>
    <message>
        <source>The mean speed of people while they were in each square of %1, standing still included.</source>
        <translation>Die mittlere Geschwindigkeit der Personen im jeweiligen Quadrat von %1, Stillstand eingerechnet.</translation>
    </message>
    <message>
        <source>When somebody was last in each square of %1, counted from the start of the map&apos;s time.</source>
        <translation>Wann zuletzt jemand im jeweiligen Quadrat von %1 war, gezählt ab Beginn des Zeitraums der Heatmap.</translation>
    </message>
    <message>
        <source>Even scale</source>
        <translation>Gleichmäßige Skala</translation>
    </message>
    <message>
        <source>Fruin&apos;s levels of service for walkways</source>
        <translation>Level of Service nach Fruin für Gehflächen</translation>
    </message>
    <message>
        <source>Fruin&apos;s levels of service for stairs</source>
        <translation>Level of Service nach Fruin für Treppen</translation>
    </message>
    <message>
        <source>Fruin&apos;s levels of service for queues</source>
        <translation>Level of Service nach Fruin für Warteflächen</translation>
    </message>
    <message>
        <source>people cover too much ground for a heat map with cells of %1; choose larger cells or a shorter time</source>
        <translation>die Personen nutzen zu viel Fläche für eine Heatmap mit Zellen von %1; wählen Sie größere Zellen oder einen kürzeren Zeitraum</translation>
    </message>
    <message>
        <source>The scenario already has the cue %1. Change its time on the timeline.</source>
        <translation>Das Szenario hat das Stichwort %1 schon. Ändern Sie seine Zeit auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>the number of %1 called %2 within %3 of %4 where %5</source>
        <translation>die Anzahl der %1 namens %2 im Umkreis von %3 um %4, für die gilt: %5</translation>
    </message>
    <message>
        <source>Set for this run</source>
        <translation>Für diesen Lauf gesetzt</translation>
    </message>
    <message>
        <source>Other settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Highest density anywhere</source>
        <translation>Höchste Dichte auf der ganzen Bühne</translation>
    </message>
    <message>
        <source>at %1, in the time from %2 to %3</source>
        <translation>bei %1, in der Zeit von %2 bis %3</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Save the scenario&apos;s text, which ends this page, as %1. With the same version, this makes the run again:</source>
        <translation>Speichern Sie den Text des Szenarios, der am Ende dieser Seite steht, als %1. Mit derselben Version wiederholen Sie den Lauf so:</translation>
    </message>
    <message>
        <source>The scenario&apos;s text on this page is not all that made this run. Ask its author to save the take from the studio as %1. With that file, this makes the run again:</source>
        <translation>Der Text des Szenarios auf dieser Seite genügt für diesen Lauf nicht. Lassen Sie sich die Aufnahme aus dem Studio als %1 speichern. Mit dieser Datei wiederholen Sie den Lauf so:</translation>
    </message>
    <message>
        <source>Set for every run</source>
        <translation>Für jeden Lauf gesetzt</translation>
    </message>
    <message>
        <source>in every run</source>
        <translation>in jedem Lauf</translation>
    </message>
    <message>
        <source>By &quot;%1&quot;, all the runs are alike, so none is the worst.</source>
        <translation>Gemessen an „%1“ sind alle Läufe gleich, also ist keiner der ungünstigste.</translation>
    </message>
    <message>
        <source>By &quot;%1&quot;, every variant has the same mean, so varying %2 makes no difference to this figure.</source>
        <translation>Gemessen an „%1“ haben alle Varianten denselben Mittelwert; %2 zu variieren ändert also nichts an dieser Kennzahl.</translation>
    </message>
    <message>
        <source>One of the runs</source>
        <translation>Einer der Läufe</translation>
    </message>
    <message>
        <source>In the run shown below: %1</source>
        <translation>Im unten gezeigten Lauf: %1</translation>
    </message>
    <message>
        <source>The sections that follow are on run %1: %2, with seed %3. It was made again for this report.</source>
        <translation>Die folgenden Abschnitte behandeln Lauf %1: %2, mit Startwert %3. Er wurde für diesen Bericht wiederholt.</translation>
    </message>
    <message>
        <source>This makes just the run that is shown, which the fingerprints are of:</source>
        <translation>So wiederholen Sie nur den gezeigten Lauf, zu dem die Fingerabdrücke gehören:</translation>
    </message>
    <message>
        <source>%1. Commas separate the values, so write decimals with a point, as in %2</source>
        <translation>%1. Kommas trennen die Werte; schreiben Sie Dezimalzahlen deshalb mit Punkt, etwa %2</translation>
    </message>
    <message>
        <source>this is larger than %1 MB, which is the most that is read of such a file</source>
        <translation>die Datei ist größer als %1 MB; mehr wird von einer solchen Datei nicht gelesen</translation>
    </message>
    <message>
        <source>there is not enough memory for this</source>
        <translation>dafür reicht der Arbeitsspeicher nicht</translation>
    </message>
    <message>
        <source>there is not enough memory for this within the %1 MB that the program is allowed</source>
        <translation>dafür reichen die %1 MB Arbeitsspeicher nicht, die dem Programm zustehen</translation>
    </message>
    <message>
        <source>with this, there are more than %1 appointments by %2; choose a shorter time</source>
        <translation>damit gibt es bis %2 mehr als %1 Termine; wählen Sie einen kürzeren Zeitraum</translation>
    </message>
    <message>
        <source>the repeats of this rule can be worked out only up to %1</source>
        <translation>die Wiederholungen dieser Regel lassen sich nur bis %1 berechnen</translation>
    </message>
    <message>
        <source>this END has no BEGIN, so the lines that it closes are left out</source>
        <translation>zu diesem END fehlt das BEGIN, daher bleiben die Zeilen, die es abschließt, unberücksichtigt</translation>
    </message>
    <message>
        <source>this map holds more than %1 MB when it is unpacked; %2</source>
        <translation>diese Karte umfasst entpackt mehr als %1 MB; %2</translation>
    </message>
    <message>
        <source>a table can have at most %1 columns</source>
        <translation>eine Tabelle kann höchstens %1 Spalten haben</translation>
    </message>
    <message>
        <source>a table can have at most %1 rows and %2 cells</source>
        <translation>eine Tabelle kann höchstens %1 Zeilen und %2 Zellen haben</translation>
    </message>
    <message>
        <source>a domain can have at most %1 types</source>
        <translation>eine Domäne kann höchstens %1 Typen haben</translation>
    </message>
    <message>
        <source>the description of the model is nested more than %1 deep</source>
        <translation>die Beschreibung des Modells ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>this would make more than %1 actors</source>
        <translation>das ergäbe mehr als %1 Akteure</translation>
    </message>
    <message>
        <source>this would make more than %1 props</source>
        <translation>das ergäbe mehr als %1 Requisiten</translation>
    </message>
    <message>
        <source>a scenario and its libraries can have at most %1 declarations of the kind &apos;%2&apos;</source>
        <translation>ein Szenario und seine Bibliotheken können höchstens %1 Deklarationen der Art „%2“ haben</translation>
    </message>
    <message>
        <source>a name can be at most %1 bytes long</source>
        <translation>ein Name darf höchstens %1 Bytes lang sein</translation>
    </message>
    <message>
        <source>a role or an action can descend from at most %1 others</source>
        <translation>eine Rolle oder eine Aktion kann von höchstens %1 anderen abstammen</translation>
    </message>
    <message>
        <source>%1 would have more than %2 metrics</source>
        <translation>%1 hätte mehr als %2 Kennwerte</translation>
    </message>
    <message>
        <source>more than %1 starting values wait for one another, up to &apos;%2&apos;; declare each after those that it needs</source>
        <translation>mehr als %1 Anfangswerte warten aufeinander, bis hin zu „%2“; deklarieren Sie jeden nach denen, die er braucht</translation>
    </message>
    <message>
        <source>groups can be at most %1 deep within one another, and one can take in at most %2 others</source>
        <translation>Gruppen können höchstens %1 Ebenen tief ineinander liegen, und eine kann höchstens %2 andere umfassen</translation>
    </message>
    <message>
        <source>subtrees can be at most %1 deep within one another</source>
        <translation>Teilbäume können höchstens %1 Ebenen tief ineinander liegen</translation>
    </message>
    <message>
        <source>with their subtrees, the machines and trees would have more than %1 nodes in all</source>
        <translation>mit ihren Teilbäumen hätten die Automaten und Bäume zusammen mehr als %1 Knoten</translation>
    </message>
    <message>
        <source>a scenario can have at most %1 casts with &apos;for each&apos;</source>
        <translation>ein Szenario kann höchstens %1 Besetzungen mit „for each“ haben</translation>
    </message>
    <message>
        <source>at %1 the run cannot go on: with %2, more than %3 actors have come and not left</source>
        <translation>bei %1 kann der Lauf nicht weitergehen: mit %2 sind mehr als %3 Akteure gekommen und nicht wieder gegangen</translation>
    </message>
    <message>
        <source>at %1 the run cannot go on: more than %2 arrivals have long been waiting for room; let fewer of %3 come, or give them a larger place</source>
        <translation>bei %1 kann der Lauf nicht weitergehen: mehr als %2 Ankommende warten schon lange auf Platz; lassen Sie weniger von %3 kommen, oder geben Sie ihnen einen größeren Ort</translation>
    </message>
    <message>
        <source>at %1 the run cannot go on, having met this %2 times: %3</source>
        <translation>bei %1 kann der Lauf nicht weitergehen, nachdem dies %2-mal aufgetreten ist: %3</translation>
    </message>
    <message>
        <source>this text needs a newer Troupe: it is in version %1 of the language, and this one reads up to %2</source>
        <translation>dieser Text braucht ein neueres Troupe: er ist in Version %1 der Sprache geschrieben, und dieses liest bis Version %2</translation>
    </message>
    <message>
        <source>a scenario can have at most %1 words, numbers and signs; declare many alike as one cast or one row of props</source>
        <translation>ein Szenario kann höchstens %1 Wörter, Zahlen und Zeichen haben; deklarieren Sie viele gleiche als eine Besetzung oder eine Reihe von Requisiten</translation>
    </message>
    <message>
        <source>with &apos;%1&apos;, the stage has more than %2 corners</source>
        <translation>mit „%1“ hat die Bühne mehr als %2 Ecken</translation>
    </message>
    <message>
        <source>with &apos;%1&apos;, the sides and walls of the stage cross each other more than %2 times</source>
        <translation>mit „%1“ kreuzen sich die Ränder und Wände der Bühne mehr als %2-mal</translation>
    </message>
    <message>
        <source>with &apos;%1&apos;, the roads cross each other more than %2 times</source>
        <translation>mit „%1“ kreuzen sich die Straßen mehr als %2-mal</translation>
    </message>
    <message>
        <source>this is neither a Troupe project nor a scenario as text</source>
        <translation>das ist weder ein Troupe-Projekt noch ein Szenario als Text</translation>
    </message>
    <message>
        <source>this is not text; if it is a project or a take, its name must end in .troupe or .take</source>
        <translation>das ist kein Text; wenn es ein Projekt oder eine Aufnahme ist, muss der Name auf .troupe oder .take enden</translation>
    </message>
    <message>
        <source>another program has changed this file in the meantime, so nothing was written; try again</source>
        <translation>ein anderes Programm hat diese Datei inzwischen geändert, daher wurde nichts geschrieben; versuchen Sie es noch einmal</translation>
    </message>
    <message>
        <source>this is a link or a device, which a study must not have; put a copy in its place</source>
        <translation>das ist eine Verknüpfung oder ein Gerät, was in einer Studie nicht vorkommen darf; legen Sie eine Kopie an die Stelle</translation>
    </message>
    <message>
        <source>this is a project, not a take; &apos;troupe run&apos; makes a take of it</source>
        <translation>das ist ein Projekt und keine Aufnahme; „troupe run“ macht eine Aufnahme daraus</translation>
    </message>
    <message>
        <source>this is a take, not a scenario; the studio opens the scenario in a .take</source>
        <translation>das ist eine Aufnahme und kein Szenario; das Studio öffnet das Szenario in einer .take-Datei</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>another program has given this file a write-ahead log; the SQL &apos;PRAGMA journal_mode = DELETE&apos; makes it one file again</source>
        <translation>ein anderes Programm hat dieser Datei ein Write-Ahead-Log gegeben; mit dem SQL „PRAGMA journal_mode = DELETE“ wird sie wieder eine einzige Datei</translation>
    </message>
    <message>
        <source>another program was stopped while it changed this file; any query with sqlite3 takes that change back</source>
        <translation>ein anderes Programm wurde beendet, während es diese Datei änderte; jede Abfrage mit sqlite3 nimmt die Änderung zurück</translation>
    </message>
    <message>
        <source>the nearest %1 within %2</source>
        <translation>%1 (am nächsten) im Umkreis von %2</translation>
    </message>
    <message>
        <source>there is a free %1 within %2</source>
        <translation>etwas der Art %1 ist im Umkreis von %2 frei</translation>
    </message>
    <message>
        <source>the nearest %1 called %2 within %3 where %4</source>
        <translation>%1 (am nächsten) namens %2 im Umkreis von %3 mit der Bedingung %4</translation>
    </message>
    <message>
        <source>the routine&apos;s priority of %1 does not beat %2</source>
        <translation>die Priorität %1 der Routine übertrifft %2 nicht</translation>
    </message>
    <message>
        <source>%2 set off the reaction %1</source>
        <translation>%2 hat die Reaktion %1 ausgelöst</translation>
    </message>
    <message>
        <source>Seeing %2 set off the reaction %1</source>
        <translation>Der Anblick von %2 hat die Reaktion %1 ausgelöst</translation>
    </message>
    <message>
        <source>Hearing %2 set off the reaction %1</source>
        <translation>Dass %2 zu hören war, hat die Reaktion %1 ausgelöst</translation>
    </message>
    <message>
        <source>%1 is a network, not an action; to act on it, write &apos;decide %1&apos;</source>
        <translation>%1 ist ein Netz, keine Aktion; schreiben Sie „decide %1“, um danach zu handeln</translation>
    </message>
    <message>
        <source>only slivers of the model would be left; if it was to lose its roof, import it whole</source>
        <translation>vom Modell blieben nur Splitter übrig; falls das Dach entfallen sollte, importieren Sie es ganz</translation>
    </message>
</context>
<context>
    <name>Graphics</name>
    <message>
        <source>The 3D view needs OpenGL 3.3, which this display lacks.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.3, das auf diesem Bildschirm fehlt.</translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message>
        <source>OpenGL started, but drew nothing.</source>
        <translation>OpenGL wurde gestartet, hat aber nichts gezeichnet.</translation>
    </message>
    <message>
        <source>Showing a plan. %1</source>
        <translation>Es wird ein Grundriss gezeigt. %1</translation>
    </message>
</context>
<context>
    <name>RenderCommand</name>
    <message>
        <source>From the start of the run; 0s by default</source>
        <translation>Ab Beginn des Laufs; Vorgabe ist 0s</translation>
    </message>
    <message>
        <source>In pixels; 1920x1080 by default</source>
        <translation>In Pixeln; Vorgabe ist 1920x1080</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>A .take file</source>
        <translation>Eine .take-Datei</translation>
    </message>
    <message>
        <source>%1: warning: this is a plan. %2</source>
        <translation>%1: Warnung: Dies ist ein Grundriss. %2</translation>
    </message>
    <message>
        <source>--size: &apos;%3&apos; is not a size such as 1920x1080, with sides from %1 to %2.</source>
        <translation>--size: „%3“ ist keine Größe wie 1920x1080 mit Seiten von %1 bis %2.</translation>
    </message>
    <message>
        <source>%1: the take ends at %2 s, which is before %3.</source>
        <translation>%1: Die Aufnahme endet bei %2 s, also vor %3.</translation>
    </message>
    <message>
        <source>%1: there is no camera &apos;%2&apos;. Choose from: %3.</source>
        <translation>%1: Es gibt keine Kamera „%2“. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>Cuts away the floors above this level, which may be Ground</source>
        <translation>Blendet die Stockwerke über dieser Ebene aus; sie kann auch Ground sein</translation>
    </message>
    <message>
        <source>%1: there is no level &apos;%2&apos;. Choose from: %3.</source>
        <translation>%1: Es gibt keine Ebene „%2“. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>One that the scenario names, Film or Map; the film by default</source>
        <translation>Eine aus dem Szenario, Film oder Map; ohne Angabe der Film</translation>
    </message>
    <message>
        <source>-o: &apos;%1&apos; is the take itself.</source>
        <translation>-o: „%1“ ist die Aufnahme selbst.</translation>
    </message>
    <message>
        <source>The 3D view needs a display, or the program Xvfb to stand in for one.</source>
        <translation>Die 3D-Ansicht braucht einen Bildschirm oder ersatzweise das Programm Xvfb.</translation>
    </message>
    <message>
        <source>%1: warning: %2</source>
        <translation>%1: Warnung: %2</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Working out the heat map</source>
        <translation>Heatmap wird berechnet</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Name one take, and the picture or film to write with -o.</source>
        <translation>Nennen Sie eine Aufnahme und mit -o das Bild oder den Film, der geschrieben werden soll.</translation>
    </message>
    <message>
        <source>A .png, an .mp4, or numbered pictures such as frames/shot-####.png</source>
        <translation>Eine .png, eine .mp4 oder nummerierte Bilder wie frames/shot-####.png</translation>
    </message>
    <message>
        <source>Frames a second, such as 25, 29.97 or 24000/1001; 24 by default</source>
        <translation>Bilder pro Sekunde, etwa 25, 29.97 oder 24000/1001; ohne Angabe 24</translation>
    </message>
    <message>
        <source>The time of a film&apos;s first frame, such as 10s, 240f or 9am; 0s by default</source>
        <translation>Die Zeit des ersten Filmbildes, etwa 10s, 240f oder 9am; ohne Angabe 0s</translation>
    </message>
    <message>
        <source>The film ends just before this time; the end of the take by default</source>
        <translation>Der Film endet unmittelbar vor dieser Zeit; ohne Angabe am Ende der Aufnahme</translation>
    </message>
    <message>
        <source>Seconds of the take in a second of film: 60 for a time-lapse, 0.5 for slow motion</source>
        <translation>Sekunden der Aufnahme je Sekunde Film: 60 für Zeitraffer, 0.5 für Zeitlupe</translation>
    </message>
    <message>
        <source>Writes these on each frame, with commas between: camera, frame, timecode, clock</source>
        <translation>Brennt dies in jedes Bild ein, durch Kommas getrennt: camera, frame, timecode, clock</translation>
    </message>
    <message>
        <source>The number of the first frame; 1 by default</source>
        <translation>Die Nummer des ersten Bildes; ohne Angabe 1</translation>
    </message>
    <message>
        <source>Leaves numbered pictures that the film does not replace where they are</source>
        <translation>Belässt nummerierte Bilder, die der Film nicht ersetzt, an ihrem Platz</translation>
    </message>
    <message>
        <source>Lays a heat map on the floors, with its legend: %1</source>
        <translation>Legt eine Heatmap mit Legende auf die Böden: %1</translation>
    </message>
    <message>
        <source>Where the heat map begins; 0s by default</source>
        <translation>Wann die Heatmap beginnt; ohne Angabe 0s</translation>
    </message>
    <message>
        <source>Where it ends; the end of the take by default</source>
        <translation>Wann sie endet; ohne Angabe am Ende der Aufnahme</translation>
    </message>
    <message>
        <source>For a heat map of density: %1</source>
        <translation>Für eine Heatmap der Dichte: %1</translation>
    </message>
    <message>
        <source>Draws one moment of a take, or a film of it, in full quality.</source>
        <translation>Rendert einen Moment einer Aufnahme oder einen Film davon in voller Qualität.</translation>
    </message>
    <message>
        <source>-o: &apos;%1&apos; does not end in .png or .mp4.</source>
        <translation>-o: „%1“ endet nicht auf .png oder .mp4.</translation>
    </message>
    <message>
        <source>Give either --at or --from.</source>
        <translation>Geben Sie entweder --at oder --from an.</translation>
    </message>
    <message>
        <source>--%1 is for a film. Write an .mp4 or numbered pictures such as shot-####.png, and begin it with --from in place of --at.</source>
        <translation>--%1 gilt für Filme. Schreiben Sie eine .mp4 oder nummerierte Bilder wie shot-####.png, und geben Sie den Beginn mit --from statt --at an.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a list of camera, frame, timecode or clock, with commas between.</source>
        <translation>%1: „%2“ ist keine durch Kommas getrennte Liste aus camera, frame, timecode oder clock.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a rate such as 24, 29.97 or 24000/1001, from 0.01 to 1000.</source>
        <translation>%1: „%2“ ist keine Bildrate von 0.01 bis 1000, wie 24, 29.97 oder 24000/1001.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a factor from 0.01 to 100000.</source>
        <translation>%1: „%2“ ist kein Faktor von 0.01 bis 100000.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a whole number from 0 to 999999999.</source>
        <translation>%1: „%2“ ist keine ganze Zahl von 0 bis 999999999.</translation>
    </message>
    <message>
        <source>--%1: &apos;%2&apos; is not one of: %3.</source>
        <translation>--%1: „%2“ gehört nicht zu: %3.</translation>
    </message>
    <message>
        <source>--%1 needs --heat-map.</source>
        <translation>--%1 erfordert --heat-map.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is only for mean-density and peak-density.</source>
        <translation>%1: „%2“ gilt nur für mean-density und peak-density.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a time such as 42s, 2min, 1:30, 240f or 9am.</source>
        <translation>%1: „%2“ ist keine Zeit wie 42s, 2min, 1:30, 240f oder 9am.</translation>
    </message>
    <message>
        <source>%1: the scenario does not say when it starts, so it has no %2.</source>
        <translation>%1: Das Szenario nennt seinen Beginn nicht, daher gibt es darin kein %2.</translation>
    </message>
    <message>
        <source>%1: the take runs from %2 to %3, so it has no %4.</source>
        <translation>%1: Die Aufnahme reicht von %2 bis %3, daher gibt es darin kein %4.</translation>
    </message>
    <message>
        <source>For a time of day, add am or pm.</source>
        <translation>Für eine Uhrzeit ergänzen Sie am oder pm.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not after the start of the film.</source>
        <translation>%1: „%2“ liegt nicht nach dem Beginn des Films.</translation>
    </message>
    <message>
        <source>%1: the take ends at %2 s, which leaves nothing to film.</source>
        <translation>%1: Die Aufnahme endet bei %2 s, daher bleibt nichts zu filmen.</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not after the start of the heat map.</source>
        <translation>%1: „%2“ liegt nicht nach dem Beginn der Heatmap.</translation>
    </message>
</context>
<context>
    <name>StageTools</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Click to select, or drag a frame. Drag what is selected, its corners or its round handle. Double-click a corner to remove it.</source>
        <translation>Klicken Sie zum Auswählen, oder ziehen Sie einen Rahmen. Ziehen Sie die Auswahl, ihre Ecken oder den runden Griff. Doppelklick entfernt eine Ecke.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Drag from one point to another.</source>
        <translation>Ziehen Sie von einem Punkt zum anderen.</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click each corner and press Enter. People can walk only on grounds and sidewalks.</source>
        <translation>Ziehen Sie ein Rechteck, oder klicken Sie jede Ecke an, dann Eingabetaste. Begehbar sind nur Böden und Gehwege.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Drag a straight road, or click each bend and press Enter. Roads join where they meet, and come with sidewalks.</source>
        <translation>Ziehen Sie eine gerade Straße, oder klicken Sie jeden Knick an, dann Eingabetaste. Straßen verbinden sich von selbst und haben Gehwege.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Click on a road.</source>
        <translation>Klicken Sie auf eine Straße.</translation>
    </message>
    <message>
        <source>Traffic lights</source>
        <translation>Ampel</translation>
    </message>
    <message>
        <source>Click on a junction or a crossing. The lights bring their own crosswalks.</source>
        <translation>Klicken Sie auf eine Kreuzung oder einen Übergang. Die Ampel bringt ihre Übergänge mit.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click each corner and press Enter. A building is solid: for one to go into, draw rooms.</source>
        <translation>Ziehen Sie ein Rechteck, oder klicken Sie jede Ecke an, dann Eingabetaste. Gebäude sind massiv; begehbar sind Räume.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Drag a straight wall, or click each corner and press Enter.</source>
        <translation>Ziehen Sie eine gerade Wand, oder klicken Sie jede Ecke an, dann Eingabetaste.</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click each corner and press Enter. It is red until it has a door.</source>
        <translation>Ziehen Sie ein Rechteck, oder klicken Sie jede Ecke an, dann Eingabetaste. Der Raum ist rot, bis er eine Tür hat.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Click on a wall, or drag along it. To change the width, type it and press Enter.</source>
        <translation>Klicken Sie auf eine Wand, oder ziehen Sie daran entlang. Für eine andere Breite: eintippen, dann Eingabetaste.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Drag from the foot to the head. They lead to the floor above, which is added if there is none.</source>
        <translation>Ziehen Sie vom unteren zum oberen Ende. Sie führt ins Geschoss darüber, das bei Bedarf angelegt wird.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click each corner and press Enter. People can be sent to a place by its name.</source>
        <translation>Ziehen Sie ein Rechteck, oder klicken Sie jede Ecke an, dann Eingabetaste. Zu einem Ort lassen sich Personen schicken.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Drag over the ground where people leave the stage.</source>
        <translation>Ziehen Sie über den Boden, wo Personen die Bühne verlassen.</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Drag from the head of the queue back, or click each bend and press Enter. It gets a counter unless it starts at one.</source>
        <translation>Ziehen Sie vom Kopf der Schlange nach hinten, oder klicken Sie jeden Knick an, dann Eingabetaste. Fehlt ein Schalter, kommt einer dazu.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Drag, or click each bend and press Enter. Columns and trains follow paths.</source>
        <translation>Ziehen Sie, oder klicken Sie jeden Knick an, dann Eingabetaste. Kolonnen und Züge folgen Wegen.</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Drag to paint people onto the ground, or click on a room or a place to fill it.</source>
        <translation>Ziehen Sie, um Personen auf den Boden zu malen, oder klicken Sie auf einen Raum oder Ort, um ihn zu füllen.</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Drag over the ground where people keep coming on stage. They make for another exit.</source>
        <translation>Ziehen Sie über den Boden, wo laufend Personen auftreten. Sie gehen zu einem anderen Ausgang.</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Click on a road. The vehicles spread over all the roads, and whoever drives off is replaced.</source>
        <translation>Klicken Sie auf eine Straße. Die Fahrzeuge verteilen sich auf alle Straßen, und wer davonfährt, wird ersetzt.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Drag from where it stands to what it looks at.</source>
        <translation>Ziehen Sie vom Standort zum Blickziel.</translation>
    </message>
    <message>
        <source>Put down</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>Click to put it down. A drag makes a row of props, or turns a person. Ctrl with Left or Right turns it.</source>
        <translation>Klicken Sie zum Aufstellen. Ziehen ergibt eine Reihe von Requisiten oder dreht eine Person. Strg mit Links oder Rechts dreht.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>Drag along something in the picture whose length you know.</source>
        <translation>Ziehen Sie im Bild an etwas entlang, dessen Länge Sie kennen.</translation>
    </message>
    <message>
        <source>Now draw an exit, or more arrivals. Until then, they only look around and leave again.</source>
        <translation>Zeichnen Sie nun einen Ausgang oder weitere Ankünfte. Bis dahin sehen sie sich nur um und gehen wieder.</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Click on a door, stairs, a place or a counter to measure there. Or choose above what to measure, and drag its line or its area.</source>
        <translation>Klicken Sie auf eine Tür, eine Treppe, einen Ort oder einen Schalter, um dort zu messen. Oder wählen Sie oben, was gemessen wird, und ziehen Sie die Linie oder Fläche auf.</translation>
    </message>
</context>
<context>
    <name>troupe::ActionEditor</name>
    <message>
        <source>Open the action under way</source>
        <translation>Laufende Aktion öffnen</translation>
    </message>
    <message>
        <source>Select somebody who is doing something at the playhead.</source>
        <translation>Wählen Sie jemanden aus, der an der Abspielposition etwas tut.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Kinds of prop and place</source>
        <translation>Requisiten- und Ortsarten</translation>
    </message>
    <message>
        <source>Kind of prop</source>
        <translation>Requisitenart</translation>
    </message>
    <message>
        <source>Also open</source>
        <translation>Außerdem geöffnet</translation>
    </message>
    <message>
        <source>Actions of the library</source>
        <translation>Aktionen der Bibliothek</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Actions, events, triggers, cues and other declarations</source>
        <translation>Aktionen, Ereignisse, Auslöser, Stichworte und andere Deklarationen</translation>
    </message>
    <message>
        <source>Title, length and libraries</source>
        <translation>Titel, Dauer und Bibliotheken</translation>
    </message>
    <message>
        <source>None of your own yet</source>
        <translation>Noch keine eigenen</translation>
    </message>
    <message>
        <source>What can be done, and what happens</source>
        <translation>Was sich tun lässt und was geschieht</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Motors of the library</source>
        <translation>Motoren der Bibliothek</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Loops it on a body of your choice, and follows your edits.</source>
        <translation>Spielt es in Schleife auf einem Körper Ihrer Wahl ab und folgt Ihren Änderungen.</translation>
    </message>
</context>
<context>
    <name>troupe::ActionPages</name>
    <message>
        <source>+ Parameter or performer</source>
        <translation>+ Parameter oder Ausführender</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>+ Steps of one performer</source>
        <translation>+ Schritte eines Ausführenden</translation>
    </message>
    <message>
        <source>Time and looks</source>
        <translation>Dauer und Aussehen</translation>
    </message>
    <message>
        <source>Before it starts</source>
        <translation>Vor dem Beginn</translation>
    </message>
    <message>
        <source>Effects and costs</source>
        <translation>Wirkungen und Kosten</translation>
    </message>
    <message>
        <source>+ Parameter</source>
        <translation>+ Parameter</translation>
    </message>
    <message>
        <source>Who notices</source>
        <translation>Wer es bemerkt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Something that actors can do: steps in order, with what it needs, changes and costs.</source>
        <translation>Etwas, das Akteure tun können: eine Folge von Schritten, mit Voraussetzungen, Wirkungen und Kosten.</translation>
    </message>
    <message>
        <source>Something that a step announces, and that others can wait for or react to.</source>
        <translation>Etwas, das ein Schritt verkündet und worauf andere warten oder reagieren können.</translation>
    </message>
    <message>
        <source>Makes something happen every time that a condition comes true, or at intervals.</source>
        <translation>Lässt jedes Mal etwas geschehen, wenn eine Bedingung eintritt, oder in Abständen.</translation>
    </message>
    <message>
        <source>Makes something happen once: an order to somebody, or a change, at a time.</source>
        <translation>Lässt einmal zu einer bestimmten Zeit etwas geschehen: eine Anweisung oder eine Änderung.</translation>
    </message>
    <message>
        <source>A value with a name, which can be used anywhere and has a control beside the stage.</source>
        <translation>Ein benannter Wert, der überall verwendbar ist und neben der Bühne einen Regler hat.</translation>
    </message>
    <message>
        <source>A new kind of prop, built of boxes, cylinders, cones and balls.</source>
        <translation>Eine neue Art von Requisite aus Quadern, Zylindern, Kegeln und Kugeln.</translation>
    </message>
    <message>
        <source>A calculation with a name.</source>
        <translation>Eine benannte Berechnung.</translation>
    </message>
    <message>
        <source>A relation that holds between some things, such as who is whose friend.</source>
        <translation>Eine Beziehung zwischen Dingen, etwa wer mit wem befreundet ist.</translation>
    </message>
    <message>
        <source>A condition with a name.</source>
        <translation>Eine benannte Bedingung.</translation>
    </message>
    <message>
        <source>+ New kind of cost</source>
        <translation>+ Neue Kostenart</translation>
    </message>
    <message>
        <source>The scene has no kinds of cost yet, such as effort or risk.</source>
        <translation>Die Szene hat noch keine Kostenarten wie Mühe oder Risiko.</translation>
    </message>
    <message>
        <source>Nobody does this yet. Add it as a step of a routine or a reaction in the Actors tab, of a cue, or of an option in a network.</source>
        <translation>Noch tut dies niemand. Machen Sie es zum Schritt einer Routine oder Reaktion unter „Akteure“, eines Stichworts oder einer Option in einem Netz.</translation>
    </message>
    <message>
        <source>Libraries in use</source>
        <translation>Verwendete Bibliotheken</translation>
    </message>
    <message>
        <source>When it is active</source>
        <translation>Wann er aktiv ist</translation>
    </message>
    <message>
        <source>+ Signal of its own</source>
        <translation>+ Eigenes Signal</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Legs</source>
        <translation>Beine</translation>
    </message>
    <message>
        <source>Posture</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>+ Posture</source>
        <translation>+ Haltung</translation>
    </message>
    <message>
        <source>Gaze</source>
        <translation>Blick</translation>
    </message>
    <message>
        <source>+ Look at</source>
        <translation>+ Blickziel</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>+ Going or turning</source>
        <translation>+ Gehen oder Drehen</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>+ Words</source>
        <translation>+ Worte</translation>
    </message>
    <message>
        <source>Props and adverbs</source>
        <translation>Requisiten und Adverbien</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>Phrasen</translation>
    </message>
    <message>
        <source>+ Phrase</source>
        <translation>+ Phrase</translation>
    </message>
    <message>
        <source>Drives the limbs, posture, gaze or walk of a simulated body for as long as it is active.</source>
        <translation>Treibt Gliedmaßen, Haltung, Blick oder Gang eines simulierten Körpers an, solange er aktiv ist.</translation>
    </message>
    <message>
        <source>Settles between motors that want the same part of a body.</source>
        <translation>Vermittelt zwischen Motoren, die denselben Körperteil beanspruchen.</translation>
    </message>
    <message>
        <source>Phrases that actors can say in many ways, or that you can type to them as commands.</source>
        <translation>Phrasen, die Akteure auf viele Arten sagen oder die Sie ihnen als Befehle eingeben können.</translation>
    </message>
    <message>
        <source>A value that is plotted under the timeline, or a condition at which playback pauses.</source>
        <translation>Ein Wert, der unter der Zeitleiste dargestellt wird, oder eine Bedingung, bei der die Wiedergabe pausiert.</translation>
    </message>
    <message>
        <source>Something to count or time during the run, for charts, tables, studies and reports.</source>
        <translation>Etwas, das während des Laufs gezählt oder gestoppt wird, für Diagramme, Tabellen, Studien und Berichte.</translation>
    </message>
</context>
<context>
    <name>troupe::ActorEditor</name>
    <message>
        <source>Actors</source>
        <translation>Akteure</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individuum</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cast of several</source>
        <translation>Besetzung aus mehreren</translation>
    </message>
    <message>
        <source>Group of those selected</source>
        <translation>Gruppe aus der Auswahl</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Charakter</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Show in the script</source>
        <translation>Im Skript zeigen</translation>
    </message>
    <message>
        <source>Nobody is selected</source>
        <translation>Niemand ist ausgewählt</translation>
    </message>
    <message>
        <source>%1 has a mistake in the script, and cannot be edited here until that is mended.</source>
        <translation>%1 hat einen Fehler im Skript und lässt sich hier erst bearbeiten, wenn er behoben ist.</translation>
    </message>
    <message>
        <source>%1 belongs to the library. Make a role of your own from it to change it.</source>
        <translation>%1 gehört zur Bibliothek. Leiten Sie eine eigene Rolle davon ab, um etwas zu ändern.</translation>
    </message>
    <message>
        <source>Specialise</source>
        <translation>Ableiten</translation>
    </message>
    <message>
        <source>Choose somebody from the list or click them on the stage. Ctrl+click chooses several.</source>
        <translation>Wählen Sie jemanden in der Liste oder per Klick auf der Bühne. Strg+Klick wählt mehrere aus.</translation>
    </message>
    <message>
        <source>%1 is one of this cast.</source>
        <translation>%1 gehört zu dieser Besetzung.</translation>
    </message>
    <message>
        <source>Edit only this one</source>
        <translation>Nur dieses Mitglied bearbeiten</translation>
    </message>
    <message>
        <source>Edit the cast</source>
        <translation>Besetzung bearbeiten</translation>
    </message>
    <message>
        <source>Arrivals over time</source>
        <translation>Ankünfte im Lauf der Zeit</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
</context>
<context>
    <name>troupe::ActorList</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Besetzungen</translation>
    </message>
    <message>
        <source>Roles, individuals, casts and groups</source>
        <translation>Rollen, Individuen, Besetzungen und Gruppen</translation>
    </message>
</context>
<context>
    <name>troupe::ActorPage</name>
    <message>
        <source>Delete, for everybody</source>
        <translation>Für alle löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>From the library</source>
        <translation>Aus der Bibliothek</translation>
    </message>
    <message>
        <source>Mend it in the script</source>
        <translation>Im Skript beheben</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Worked out whenever it is read, as %1 says.</source>
        <translation>Wird bei jedem Lesen berechnet, wie in %1 festgelegt.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Type a share from 0% to 100%.</source>
        <translation>„%1“ passt hier nicht. Geben Sie einen Anteil von 0% bis 100% ein.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Share with %1</source>
        <translation>Anteil mit %1</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>There are no traits for this role. library.people has some.</source>
        <translation>Für diese Rolle gibt es keine Eigenschaften. library.people enthält einige.</translation>
    </message>
    <message>
        <source>Name, such as money</source>
        <translation>Name, etwa Geld</translation>
    </message>
    <message>
        <source>Name of the new metric</source>
        <translation>Name des neuen Kennwerts</translation>
    </message>
    <message>
        <source>What the new metric holds</source>
        <translation>Was der neue Kennwert enthält</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>Von 0 bis 1</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>A time</source>
        <translation>Eine Zeit</translation>
    </message>
    <message>
        <source>A length</source>
        <translation>Eine Länge</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>Ein Ort</translation>
    </message>
    <message>
        <source>Type a name for the new metric first.</source>
        <translation>Geben Sie zuerst einen Namen für den neuen Kennwert ein.</translation>
    </message>
    <message>
        <source>There is a metric called %1 already.</source>
        <translation>Es gibt schon einen Kennwert namens %1.</translation>
    </message>
    <message>
        <source>New metric</source>
        <translation>Neuer Kennwert</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A group has no looks or character of its own. Its members do.</source>
        <translation>Eine Gruppe hat selbst weder Aussehen noch Charakter. Das haben nur ihre Mitglieder.</translation>
    </message>
    <message>
        <source>Edit its members together</source>
        <translation>Mitglieder gemeinsam bearbeiten</translation>
    </message>
    <message>
        <source>These have no looks in common.</source>
        <translation>Diese haben im Aussehen nichts gemeinsam.</translation>
    </message>
    <message>
        <source>This has no body, and so no looks.</source>
        <translation>Dies hat keinen Körper und daher kein Aussehen.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Persönlichkeit</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>A kind of</source>
        <translation>Eine Art von</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Only while</source>
        <translation>Nur solange</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>Members come and go as this changes. Each of them is “it”.</source>
        <translation>Mitglieder kommen und gehen, wenn sich dies ändert. Jedes von ihnen heißt hier „it“.</translation>
    </message>
    <message>
        <source>Singled out of</source>
        <translation>Herausgelöst aus</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>What they do when nothing else calls for them.</source>
        <translation>Was sie tun, wenn nichts anderes ansteht.</translation>
    </message>
    <message>
        <source>Looks, character and needs can be changed for all of them at once.</source>
        <translation>Aussehen, Charakter und Bedürfnisse lassen sich für alle zugleich ändern.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>How %1 is drawn</source>
        <translation>Wie %1 ausgelost wird</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>then changed by %1</source>
        <translation>danach geändert durch %1</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>%1 zuweisen</translation>
    </message>
    <message>
        <source>Take away %1</source>
        <translation>%1 entziehen</translation>
    </message>
    <message>
        <source>This scenario has no needs yet.</source>
        <translation>Dieses Szenario hat noch keine Bedürfnisse.</translation>
    </message>
    <message>
        <source>Make it rise with time</source>
        <translation>Mit der Zeit steigen lassen</translation>
    </message>
    <message>
        <source>in</source>
        <translation>in</translation>
    </message>
    <message>
        <source>Met by</source>
        <translation>Gestillt durch</translation>
    </message>
    <message>
        <source>Or else by</source>
        <translation>Oder durch</translation>
    </message>
    <message>
        <source>Remove this way</source>
        <translation>Diese Möglichkeit entfernen</translation>
    </message>
    <message>
        <source>which lowers it by</source>
        <translation>das senkt es um</translation>
    </message>
    <message>
        <source>all of it</source>
        <translation>alles</translation>
    </message>
    <message>
        <source>allowing</source>
        <translation>eingeplant:</translation>
    </message>
    <message>
        <source>the usual time</source>
        <translation>die übliche Zeit</translation>
    </message>
    <message>
        <source>only when</source>
        <translation>nur wenn</translation>
    </message>
    <message>
        <source>Rises</source>
        <translation>Steigt um</translation>
    </message>
    <message>
        <source>Felt at</source>
        <translation>Spürbar ab</translation>
    </message>
    <message>
        <source>From here on it is met when there is time.</source>
        <translation>Ab hier wird es gestillt, wenn Zeit dafür ist.</translation>
    </message>
    <message>
        <source>Urgent at</source>
        <translation>Dringend ab</translation>
    </message>
    <message>
        <source>From here on it interrupts appointments.</source>
        <translation>Ab hier unterbricht es Termine.</translation>
    </message>
    <message>
        <source>+ Way to meet it</source>
        <translation>+ Möglichkeit, es zu stillen</translation>
    </message>
    <message>
        <source>+ New need</source>
        <translation>+ Neues Bedürfnis</translation>
    </message>
    <message>
        <source>A need grows with time until the actor does something about it. Tick one, or make a new one.</source>
        <translation>Ein Bedürfnis wächst mit der Zeit, bis der Akteur etwas dagegen tut. Haken Sie eines an, oder erstellen Sie ein neues.</translation>
    </message>
    <message>
        <source>%1 (from %2)</source>
        <translation>%1 (von %2)</translation>
    </message>
    <message>
        <source>Reacts to</source>
        <translation>Reagiert auf</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>eine Bedingung</translation>
    </message>
    <message>
        <source>seeing</source>
        <translation>Gesehenes</translation>
    </message>
    <message>
        <source>hearing</source>
        <translation>Gehörtes</translation>
    </message>
    <message>
        <source>the event %1</source>
        <translation>das Ereignis %1</translation>
    </message>
    <message>
        <source>Whom or what</source>
        <translation>Wen oder was</translation>
    </message>
    <message>
        <source>called “%1” below</source>
        <translation>heißt unten „%1“</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Beschäftigt mit</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>irgendetwas</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Im Umkreis von</translation>
    </message>
    <message>
        <source>any distance</source>
        <translation>beliebig weit</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Tut</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>no delay</source>
        <translation>ohne Verzögerung</translation>
    </message>
    <message>
        <source>Not again for</source>
        <translation>Erst wieder nach</translation>
    </message>
    <message>
        <source>no pause</source>
        <translation>ohne Pause</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>the usual</source>
        <translation>die übliche</translation>
    </message>
    <message>
        <source>What it interrupts is given up</source>
        <translation>Was sie unterbricht, wird aufgegeben</translation>
    </message>
    <message>
        <source>Wants that</source>
        <translation>Will erreichen</translation>
    </message>
    <message>
        <source>Secondary: it gives way to other goals</source>
        <translation>Nachrangig: weicht anderen Zielen</translation>
    </message>
    <message>
        <source>To share one among several, make a group of them first.</source>
        <translation>Sollen sich mehrere dasselbe teilen, fassen Sie sie zuerst zu einer Gruppe zusammen.</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>+ New reaction</source>
        <translation>+ Neue Reaktion</translation>
    </message>
    <message>
        <source>A reaction interrupts the actor when they see or hear something, or when a condition comes true.</source>
        <translation>Eine Reaktion unterbricht den Akteur, wenn er etwas sieht oder hört oder wenn eine Bedingung eintritt.</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>+ New goal</source>
        <translation>+ Neues Ziel</translation>
    </message>
    <message>
        <source>A goal is pursued until what it wants is so.</source>
        <translation>Ein Ziel wird verfolgt, bis das Gewünschte zutrifft.</translation>
    </message>
    <message>
        <source>Share of the pairs</source>
        <translation>Anteil der Paare</translation>
    </message>
    <message>
        <source>Of all the pairs that these make, so many are related.</source>
        <translation>Von allen Paaren, die sich daraus bilden lassen, stehen so viele in dieser Beziehung.</translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>It goes both ways</source>
        <translation>Gilt in beide Richtungen</translation>
    </message>
    <message>
        <source>+ Who is related</source>
        <translation>+ Für wen sie gilt</translation>
    </message>
    <message>
        <source>Holds when</source>
        <translation>Gilt, wenn</translation>
    </message>
    <message>
        <source>+ New rule</source>
        <translation>+ Neue Regel</translation>
    </message>
    <message>
        <source>A relation that holds whenever a condition does.</source>
        <translation>Eine Beziehung, die immer dann gilt, wenn eine Bedingung erfüllt ist.</translation>
    </message>
    <message>
        <source>+ New relation</source>
        <translation>+ Neue Beziehung</translation>
    </message>
    <message>
        <source>A relation, such as who is a friend of whom, can be asked about in any condition.</source>
        <translation>Eine Beziehung, etwa wer mit wem befreundet ist, lässt sich in jeder Bedingung abfragen.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Type a number such as %2.</source>
        <translation>„%1“ passt hier nicht. Geben Sie eine Zahl wie %2 ein.</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Type numbers with commas between them.</source>
        <translation>„%1“ passt hier nicht. Geben Sie durch Kommas getrennte Zahlen ein.</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>deviation</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe auswählen</translation>
    </message>
    <message>
        <source>Click to change, right-click to remove</source>
        <translation>Klick ändert, Rechtsklick entfernt</translation>
    </message>
    <message>
        <source>Choose for all…</source>
        <translation>Für alle auswählen…</translation>
    </message>
    <message>
        <source>+ Colour</source>
        <translation>+ Farbe</translation>
    </message>
    <message>
        <source>Add a cast</source>
        <translation>Besetzung hinzufügen</translation>
    </message>
    <message>
        <source>Nobody plays this role yet.</source>
        <translation>Noch spielt niemand diese Rolle.</translation>
    </message>
    <message>
        <source>Only the nearest who is free answers</source>
        <translation>Nur wer frei und am nächsten ist, reagiert</translation>
    </message>
    <message>
        <source>From the role %1. A change applies to all who have that.</source>
        <translation>Aus der Rolle %1. Eine Änderung gilt für alle mit dieser Rolle.</translation>
    </message>
    <message>
        <source>From the role %1.</source>
        <translation>Aus der Rolle %1.</translation>
    </message>
    <message>
        <source>Only a role of your own can be given more.</source>
        <translation>Nur eine eigene Rolle lässt sich erweitern.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>A signal is a value that is worked out at every moment, such as how loud the nearest footsteps are. Motors, reactions and other signals can read it.</source>
        <translation>Ein Signal ist ein Wert, der laufend berechnet wird, etwa wie laut die nächsten Schritte sind. Motoren, Reaktionen und andere Signale können es lesen.</translation>
    </message>
    <message>
        <source>+ Signal</source>
        <translation>+ Signal</translation>
    </message>
    <message>
        <source>Adverbs</source>
        <translation>Adverbien</translation>
    </message>
    <message>
        <source>An adverb says how something is done, such as how hard to kick. It has its usual value unless an active motor notes another.</source>
        <translation>Ein Adverb sagt, wie etwas getan wird, etwa wie fest getreten wird. Es hat seinen üblichen Wert, solange kein aktiver Motor einen anderen vorgibt.</translation>
    </message>
    <message>
        <source>+ Adverb</source>
        <translation>+ Adverb</translation>
    </message>
</context>
<context>
    <name>troupe::ActorPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Drag to turn them round.</source>
        <translation>Zum Drehen ziehen.</translation>
    </message>
    <message>
        <source>The script has errors</source>
        <translation>Das Skript hat Fehler</translation>
    </message>
    <message>
        <source>Only people have a preview</source>
        <translation>Vorschau nur für Personen</translation>
    </message>
</context>
<context>
    <name>troupe::AnalysisPage</name>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>There is nothing to analyse while the network is empty, has a problem, or has impossible evidence.</source>
        <translation>Es gibt nichts zu analysieren, solange das Netz leer ist, ein Problem hat oder unmögliche Evidenz enthält.</translation>
    </message>
</context>
<context>
    <name>troupe::AnimationDialog</name>
    <message>
        <source>Export scene as glTF</source>
        <translation>Szene als glTF exportieren</translation>
    </message>
    <message>
        <source>Export one person as BVH</source>
        <translation>Eine Person als BVH exportieren</translation>
    </message>
    <message>
        <source>This take has no people. Put somebody on stage first.</source>
        <translation>In dieser Aufnahme gibt es keine Personen. Bringen Sie zuerst jemanden auf die Bühne.</translation>
    </message>
    <message>
        <source>The stage, people, vehicles and cameras, for Blender and other 3D programs.</source>
        <translation>Bühne, Personen, Fahrzeuge und Kameras, für Blender und andere 3D-Programme.</translation>
    </message>
    <message>
        <source>The movement of one skeleton, to put on a character of your own.</source>
        <translation>Die Bewegung eines Skeletts, zum Übertragen auf eine eigene Figur.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>One actor is exported without the stage and the cameras</source>
        <translation>Ein einzelner Akteur wird ohne Bühne und Kameras exportiert</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Fewer frames make a smaller file</source>
        <translation>Weniger Bilder ergeben eine kleinere Datei</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Largest file</source>
        <translation>Maximale Dateigröße</translation>
    </message>
    <message>
        <source>The export stops if the file would be larger</source>
        <translation>Der Export bricht ab, wenn die Datei größer würde</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Everybody, with the stage</source>
        <translation>Alle, mit der Bühne</translation>
    </message>
</context>
<context>
    <name>troupe::AppointmentCommands</name>
    <message>
        <source>New appointment</source>
        <translation>Neuer Termin</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>%1 repeats. Open only this one, or the whole series?</source>
        <translation>%1 ist eine Terminserie. Nur diesen Termin oder die ganze Serie öffnen?</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Appointment</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1 repeats. Change only this one, or the whole series?</source>
        <translation>%1 ist eine Terminserie. Nur diesen Termin oder die ganze Serie ändern?</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>%1 repeats. Delete only this one, or the whole series?</source>
        <translation>%1 ist eine Terminserie. Nur diesen Termin oder die ganze Serie löschen?</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Simulate %1</source>
        <translation>%1 simulieren</translation>
    </message>
    <message>
        <source>Repeating appointment</source>
        <translation>Terminserie</translation>
    </message>
    <message>
        <source>&amp;Only this one</source>
        <translation>&amp;Nur diesen Termin</translation>
    </message>
    <message>
        <source>The whole &amp;series</source>
        <translation>Die ganze &amp;Serie</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Dauer von %1 ändern</translation>
    </message>
    <message>
        <source>The steps cannot be read: %1</source>
        <translation>Die Schritte sind nicht lesbar: %1</translation>
    </message>
    <message>
        <source>The scenario has changed meanwhile, so this was not done.</source>
        <translation>Das Szenario hat sich inzwischen geändert, daher wurde dies nicht ausgeführt.</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy an appointment first.</source>
        <translation>Es gibt nichts einzufügen. Kopieren Sie zuerst einen Termin.</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
</context>
<context>
    <name>troupe::AppointmentForm</name>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Wherever they are</source>
        <translation>Wo sie gerade sind</translation>
    </message>
    <message>
        <source>Start date</source>
        <translation>Startdatum</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>End date</source>
        <translation>Enddatum</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>Ganztägig</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>On arriving</source>
        <translation>Bei Ankunft</translation>
    </message>
    <message>
        <source>Stand and wait for the start</source>
        <translation>Stehen und auf den Beginn warten</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Tätigkeit</translation>
    </message>
    <message>
        <source>Stay until the end</source>
        <translation>Bis zum Ende bleiben</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>The appointment ends before it starts.</source>
        <translation>Der Termin endet, bevor er beginnt.</translation>
    </message>
    <message>
        <source>Whichever of these is free</source>
        <translation>Was davon gerade frei ist</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Steps…</source>
        <translation>Schritte…</translation>
    </message>
    <message>
        <source>Composes the steps as a numbered list.</source>
        <translation>Stellt die Schritte als nummerierte Liste zusammen.</translation>
    </message>
</context>
<context>
    <name>troupe::AssignmentDialog</name>
    <message>
        <source>Assign names</source>
        <translation>Namen zuordnen</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Only note it in the script</source>
        <translation>Nur im Skript vermerken</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The scenario has nothing of these names. Choose what each one means.</source>
        <translation>Im Szenario gibt es nichts mit diesen Namen. Wählen Sie, was jeweils gemeint ist.</translation>
    </message>
</context>
<context>
    <name>troupe::Autosave</name>
    <message>
        <source>No recovery copy could be kept: %1</source>
        <translation>Es konnte keine Sicherungskopie angelegt werden: %1</translation>
    </message>
</context>
<context>
    <name>troupe::BrushTool</name>
    <message>
        <source>Nobody could stand there. Paint on a ground, a floor or a sidewalk.</source>
        <translation>Dort könnte niemand stehen. Malen Sie auf einen Boden, ein Geschoss oder einen Gehweg.</translation>
    </message>
    <message>
        <source>Click to fill %1</source>
        <translation>Klicken, um %1 zu füllen</translation>
    </message>
</context>
<context>
    <name>troupe::CalendarEditor</name>
    <message>
        <source>Go there</source>
        <translation>Dorthin wechseln</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Show in the script</source>
        <translation>Im Skript zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>New appointment</source>
        <translation>Neuer Termin</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Go to a date</source>
        <translation>Gehe zu Datum</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Work week</source>
        <translation>Arbeitswoche</translation>
    </message>
    <message>
        <source>Week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Shows the take beside each calendar. A click there moves the playhead.</source>
        <translation>Zeigt die Aufnahme neben jedem Kalender. Ein Klick dort versetzt die Abspielposition.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Show in the &amp;script</source>
        <translation>Im &amp;Skript zeigen</translation>
    </message>
    <message>
        <source>Move the &amp;playhead here</source>
        <translation>&amp;Abspielposition hierher setzen</translation>
    </message>
    <message>
        <source>&amp;New appointment…</source>
        <translation>&amp;Neuer Termin…</translation>
    </message>
    <message>
        <source>ddd d MMMM yyyy</source>
        <translation>ddd, d. MMMM yyyy</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>MMMM yyyy</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d. MMM</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>Simuliert: %1</translation>
    </message>
    <message>
        <source>The scenario has no date yet. Drag over some hours to make its first appointment.</source>
        <translation>Das Szenario hat noch kein Datum. Ziehen Sie über einige Stunden, um den ersten Termin zu erstellen.</translation>
    </message>
    <message>
        <source>Simulate all of the day&apos;s appointments</source>
        <translation>Alle Termine des Tages simulieren</translation>
    </message>
    <message>
        <source>Simulate %1 instead</source>
        <translation>Stattdessen %1 simulieren</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>&amp;Einfügen</translation>
    </message>
</context>
<context>
    <name>troupe::CalendarList</name>
    <message>
        <source>Find a calendar</source>
        <translation>Kalender suchen</translation>
    </message>
    <message>
        <source>Calendars side by side</source>
        <translation>Kalender nebeneinander</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Kinds of room</source>
        <translation>Raumarten</translation>
    </message>
    <message>
        <source>Cast members</source>
        <translation>Mitglieder von Besetzungen</translation>
    </message>
    <message>
        <source>All appointments</source>
        <translation>Alle Termine</translation>
    </message>
</context>
<context>
    <name>troupe::CalendarModel</name>
    <message>
        <source>Only the first %1 appointments are shown. Look at fewer days to see the rest.</source>
        <translation>Nur die ersten %1 Termine werden gezeigt. Wählen Sie weniger Tage, um die übrigen zu sehen.</translation>
    </message>
</context>
<context>
    <name>troupe::CalendarText</name>
    <message>
        <source>ddd d MMM</source>
        <translation>ddd, d. MMM</translation>
    </message>
    <message>
        <source>(No title)</source>
        <translation>(Kein Titel)</translation>
    </message>
    <message>
        <source>%1 of %2 came</source>
        <translation>%1 von %2 erschienen</translation>
    </message>
    <message>
        <source>%1, %2 late by up to %3 min</source>
        <translation>%1, %2 mit bis zu %3 min Verspätung</translation>
    </message>
    <message>
        <source>seats %1</source>
        <translation>Sitzplätze: %1</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>fasst %1</translation>
    </message>
</context>
<context>
    <name>troupe::CalendarView</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>troupe::CameraCommands</name>
    <message>
        <source>Cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>&amp;Add a camera from this view</source>
        <translation>Kamera aus dieser Ansicht &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Edit the &amp;cameras…</source>
        <translation>&amp;Kameras bearbeiten…</translation>
    </message>
    <message>
        <source>Add a camera ke&amp;y at the playhead</source>
        <translation>Ke&amp;yframe an der Abspielposition setzen</translation>
    </message>
    <message>
        <source>Watch the &amp;film</source>
        <translation>Fi&amp;lm ansehen</translation>
    </message>
</context>
<context>
    <name>troupe::CameraDesk</name>
    <message>
        <source>There is no view yet to make a camera from.</source>
        <translation>Es gibt noch keine Ansicht, aus der eine Kamera werden könnte.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Change the lens of %1</source>
        <translation>Objektiv von %1 ändern</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Change whom %1 follows</source>
        <translation>Ändern, wem %1 folgt</translation>
    </message>
    <message>
        <source>Set a key of %1</source>
        <translation>Keyframe von %1 setzen</translation>
    </message>
    <message>
        <source>%1 already has a key there.</source>
        <translation>%1 hat dort schon einen Keyframe.</translation>
    </message>
    <message>
        <source>Move a key of %1</source>
        <translation>Keyframe von %1 verschieben</translation>
    </message>
    <message>
        <source>Delete a key of %1</source>
        <translation>Keyframe von %1 löschen</translation>
    </message>
    <message>
        <source>That key is timed by a formula, so it can be changed only in the script.</source>
        <translation>Die Zeit dieses Keyframes ist eine Formel und lässt sich nur im Skript ändern.</translation>
    </message>
    <message>
        <source>There is already a cut there.</source>
        <translation>Dort ist schon ein Schnitt.</translation>
    </message>
    <message>
        <source>Move a cut</source>
        <translation>Schnitt verschieben</translation>
    </message>
    <message>
        <source>Delete a cut</source>
        <translation>Schnitt löschen</translation>
    </message>
    <message>
        <source>That cut is timed by a formula, so it can be changed only in the script.</source>
        <translation>Die Zeit dieses Schnitts ist eine Formel und lässt sich nur im Skript ändern.</translation>
    </message>
    <message>
        <source>Cut to %1</source>
        <translation>Schnitt auf %1</translation>
    </message>
    <message>
        <source>Have %1 chase %2</source>
        <translation>%2 mit %1 verfolgen</translation>
    </message>
    <message>
        <source>Signals drive %1, so it takes no keys.</source>
        <translation>%1 wird von Signalen geführt und hat daher keine Keyframes.</translation>
    </message>
</context>
<context>
    <name>troupe::CameraPanel</name>
    <message>
        <source>There are no cameras yet. Frame the stage as you want it, and add one from that view.</source>
        <translation>Es gibt noch keine Kameras. Wählen Sie den gewünschten Bildausschnitt, und machen Sie daraus eine.</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>Watch the film</source>
        <translation>Film ansehen</translation>
    </message>
    <message>
        <source>Look through whichever camera the cuts give</source>
        <translation>Durch die Kamera blicken, die die Schnitte vorgeben</translation>
    </message>
    <message>
        <source>Add from this view</source>
        <translation>Aus dieser Ansicht</translation>
    </message>
    <message>
        <source>Add a camera that sees what you see now</source>
        <translation>Eine Kamera hinzufügen, die sieht, was Sie gerade sehen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type over the name to change it</source>
        <translation>Überschreiben Sie den Namen, um ihn zu ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the camera, with its keys and cuts</source>
        <translation>Die Kamera samt Keyframes und Schnitten löschen</translation>
    </message>
    <message>
        <source>At the playhead, the camera sees what you see now. It moves smoothly from key to key</source>
        <translation>An der Abspielposition sieht die Kamera, was Sie gerade sehen. Sie gleitet von Keyframe zu Keyframe</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>Key entfernen</translation>
    </message>
    <message>
        <source>Remove the key at the playhead</source>
        <translation>Den Keyframe an der Abspielposition entfernen</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Select an actor on the stage to have it offered here</source>
        <translation>Wählen Sie auf der Bühne einen Akteur aus, damit er hier angeboten wird</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>An der Abspielposition</translation>
    </message>
    <message>
        <source>Set to this view</source>
        <translation>Auf diese Ansicht setzen</translation>
    </message>
    <message>
        <source>Move the camera to where you are looking from</source>
        <translation>Die Kamera an Ihren Blickpunkt versetzen</translation>
    </message>
    <message>
        <source>Cut to it here</source>
        <translation>Hier auf sie schneiden</translation>
    </message>
    <message>
        <source>From the playhead on, the film shows this camera</source>
        <translation>Ab der Abspielposition zeigt der Film diese Kamera</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>The focal length in mm, for a frame 36 mm wide</source>
        <translation>Die Brennweite in mm, bei 36 mm Bildbreite</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>A lens is from %1 to %2 mm.</source>
        <translation>Ein Objektiv hat %1 bis %2 mm.</translation>
    </message>
    <message>
        <source>Update key</source>
        <translation>Key erneuern</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Key setzen</translation>
    </message>
    <message>
        <source>Nobody (select an actor first)</source>
        <translation>Niemandem (erst Akteur wählen)</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemandem</translation>
    </message>
    <message>
        <source>Turn to follow %1</source>
        <translation>Mit %1 schwenken</translation>
    </message>
    <message>
        <source>Travel with %1</source>
        <translation>Mit %1 fahren</translation>
    </message>
    <message>
        <source>Signals move this camera as the scene runs, so it needs no keys.</source>
        <translation>Signale bewegen diese Kamera im Lauf der Szene, daher braucht sie keine Keyframes.</translation>
    </message>
    <message>
        <source>Edit what drives it…</source>
        <translation>Führung bearbeiten…</translation>
    </message>
    <message>
        <source>Open the camera’s form</source>
        <translation>Das Formular der Kamera öffnen</translation>
    </message>
    <message>
        <source>Chase %1 from behind</source>
        <translation>%1 von hinten verfolgen</translation>
    </message>
    <message>
        <source>Driven by signals</source>
        <translation>Von Signalen geführt</translation>
    </message>
</context>
<context>
    <name>troupe::CanvasView</name>
    <message>
        <source>New node: %1</source>
        <translation>Neuer Knoten: %1</translation>
    </message>
    <message>
        <source>Drag it into the graph, or click.</source>
        <translation>In den Graphen ziehen oder anklicken.</translation>
    </message>
    <message>
        <source>Zoom out (-)</source>
        <translation>Verkleinern (-)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Fit the whole graph (F)</source>
        <translation>Ganzen Graphen einpassen (F)</translation>
    </message>
    <message>
        <source>Show in the script</source>
        <translation>Im Skript zeigen</translation>
    </message>
</context>
<context>
    <name>troupe::CardText</name>
    <message>
        <source>Nobody is asked to come</source>
        <translation>Niemand ist eingeladen</translation>
    </message>
    <message>
        <source>It has a mistake in the script, and can be changed only there.</source>
        <translation>Der Termin hat einen Fehler im Skript und lässt sich nur dort ändern.</translation>
    </message>
</context>
<context>
    <name>troupe::CastModel</name>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Without a body</source>
        <translation>Ohne Körper</translation>
    </message>
    <message>
        <source>Portable props</source>
        <translation>Tragbare Requisiten</translation>
    </message>
    <message>
        <source>Ways</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Stairs and ramps</source>
        <translation>Treppen und Rampen</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
</context>
<context>
    <name>troupe::CastPanel</name>
    <message>
        <source>Filter cast</source>
        <translation>Besetzung filtern</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Besetzung</translation>
    </message>
</context>
<context>
    <name>troupe::CastTree</name>
    <message>
        <source>Cast</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>beibehalten</translation>
    </message>
</context>
<context>
    <name>troupe::ChartCommands</name>
    <message>
        <source>&amp;Charts</source>
        <translation>&amp;Diagramme</translation>
    </message>
    <message>
        <source>Show or hide a chart of each measure</source>
        <translation>Ein Diagramm zu jeder Messung ein- oder ausblenden</translation>
    </message>
    <message>
        <source>&amp;Add a measure</source>
        <translation>&amp;Messung hinzufügen</translation>
    </message>
    <message>
        <source>Place one on the plan</source>
        <translation>Im Plan platzieren</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Open its form</source>
        <translation>Formular öffnen</translation>
    </message>
    <message>
        <source>Show on the plan</source>
        <translation>Im Plan zeigen</translation>
    </message>
    <message>
        <source>Zoom to the time that it measured</source>
        <translation>Auf den Messzeitraum zoomen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>troupe::ChartExports</name>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Startwert %2</translation>
    </message>
    <message>
        <source>%1 (an unfinished run)</source>
        <translation>%1 (unvollständiger Lauf)</translation>
    </message>
    <message>
        <source>Save the chart as PNG…</source>
        <translation>Diagramm als PNG speichern…</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>The chart is on the clipboard.</source>
        <translation>Das Diagramm ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Figures as CSV…</source>
        <translation>Kennzahlen als CSV…</translation>
    </message>
    <message>
        <source>Values over time as CSV…</source>
        <translation>Zeitverlauf als CSV…</translation>
    </message>
    <message>
        <source>People measured as CSV…</source>
        <translation>Gemessene Personen als CSV…</translation>
    </message>
    <message>
        <source>Tables can be written once the run is whole</source>
        <translation>Tabellen lassen sich schreiben, sobald der Lauf vollständig ist</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Held take (%1): %2</source>
        <translation>Gemerkte Aufnahme (%1): %2</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>Die Datei konnte nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>troupe::ChartsPanel</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Find a measure</source>
        <translation>Messung suchen</translation>
    </message>
    <message>
        <source>Shows only the measures with this in their name or their definition</source>
        <translation>Zeigt nur Messungen, deren Name oder Definition dies enthält</translation>
    </message>
    <message>
        <source>Close the charts</source>
        <translation>Diagramme schließen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a measure</source>
        <translation>Messung hinzufügen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export all the measures as CSV</source>
        <translation>Alle Messungen als CSV exportieren</translation>
    </message>
    <message>
        <source>Show more time</source>
        <translation>Längeren Zeitraum zeigen</translation>
    </message>
    <message>
        <source>Show less time (Ctrl with the wheel, or drag with Shift)</source>
        <translation>Kürzeren Zeitraum zeigen (Strg+Rad oder Umschalt+Ziehen)</translation>
    </message>
    <message>
        <source>Show the whole take</source>
        <translation>Ganze Aufnahme zeigen</translation>
    </message>
    <message>
        <source>Place one on the plan</source>
        <translation>Im Plan platzieren</translation>
    </message>
    <message>
        <source>Takes up the Measure tool of the Draw tab</source>
        <translation>Wählt das Werkzeug „Messen“ unter „Zeichnen“</translation>
    </message>
    <message>
        <source>Choose what to measure</source>
        <translation>Messgröße wählen</translation>
    </message>
    <message>
        <source>Waiting for the first figures of %1…</source>
        <translation>Warten auf die ersten Kennzahlen von %1…</translation>
    </message>
    <message>
        <source>Mend the problems to measure %1.</source>
        <translation>Beheben Sie die Probleme, um %1 zu messen.</translation>
    </message>
    <message>
        <source>Press F5 to measure %1.</source>
        <translation>Drücken Sie F5, um %1 zu messen.</translation>
    </message>
    <message>
        <source>No measure matches.</source>
        <translation>Keine Messung passt.</translation>
    </message>
    <message>
        <source>The figures are those of the run so far.</source>
        <translation>Die Kennzahlen gelten für den bisherigen Lauf.</translation>
    </message>
    <message>
        <source>The figures are from before the latest edit.</source>
        <translation>Die Kennzahlen stammen von vor der letzten Änderung.</translation>
    </message>
    <message>
        <source>Nothing is measured yet. Count the flow through a door, the density in a room, the wait at a counter or the time to clear the building, and its chart appears here.</source>
        <translation>Noch wird nichts gemessen. Messen Sie den Personenstrom durch eine Tür, die Dichte in einem Raum, die Wartezeit an einem Schalter oder die Räumungszeit des Gebäudes, dann erscheint hier das Diagramm.</translation>
    </message>
    <message>
        <source>Old figures: the new ones are on their way…</source>
        <translation>Alte Kennzahlen: Die neuen folgen gleich…</translation>
    </message>
    <message>
        <source>The figures are those of the study’s run.</source>
        <translation>Die Kennzahlen gehören zum Lauf der Studie.</translation>
    </message>
</context>
<context>
    <name>troupe::Choices</name>
    <message>
        <source>paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Fußboden</translation>
    </message>
    <message>
        <source>asphalt</source>
        <translation>Asphalt</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>gravel</source>
        <translation>Kies</translation>
    </message>
    <message>
        <source>crossing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>schlicht</translation>
    </message>
    <message>
        <source>homes</source>
        <translation>Wohnungen</translation>
    </message>
    <message>
        <source>shops</source>
        <translation>Läden</translation>
    </message>
    <message>
        <source>offices</source>
        <translation>Büros</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>wave</source>
        <translation>winken</translation>
    </message>
    <message>
        <source>talk</source>
        <translation>reden</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>telefonieren</translation>
    </message>
    <message>
        <source>point</source>
        <translation>zeigen</translation>
    </message>
    <message>
        <source>look</source>
        <translation>schauen</translation>
    </message>
    <message>
        <source>sit</source>
        <translation>sitzen</translation>
    </message>
    <message>
        <source>lie</source>
        <translation>liegen</translation>
    </message>
    <message>
        <source>fall</source>
        <translation>fallen</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>Rad fahren</translation>
    </message>
    <message>
        <source>carry</source>
        <translation>tragen</translation>
    </message>
    <message>
        <source>push</source>
        <translation>schieben</translation>
    </message>
    <message>
        <source>type</source>
        <translation>tippen</translation>
    </message>
    <message>
        <source>eat</source>
        <translation>essen</translation>
    </message>
    <message>
        <source>drink</source>
        <translation>trinken</translation>
    </message>
    <message>
        <source>read</source>
        <translation>lesen</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>putzen</translation>
    </message>
    <message>
        <source>handshake</source>
        <translation>Hände schütteln</translation>
    </message>
    <message>
        <source>spray</source>
        <translation>sprühen</translation>
    </message>
    <message>
        <source>reach</source>
        <translation>greifen</translation>
    </message>
    <message>
        <source>seize</source>
        <translation>packen</translation>
    </message>
    <message>
        <source>surrender</source>
        <translation>sich ergeben</translation>
    </message>
    <message>
        <source>stagger</source>
        <translation>taumeln</translation>
    </message>
    <message>
        <source>slump</source>
        <translation>zusammensacken</translation>
    </message>
    <message>
        <source>faint</source>
        <translation>ohnmächtig werden</translation>
    </message>
    <message>
        <source>kneel</source>
        <translation>knien</translation>
    </message>
    <message>
        <source>examine</source>
        <translation>untersuchen</translation>
    </message>
    <message>
        <source>radio</source>
        <translation>funken</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>cone</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>foliage</source>
        <translation>Laub</translation>
    </message>
    <message>
        <source>matte</source>
        <translation>matt</translation>
    </message>
    <message>
        <source>gloss</source>
        <translation>glänzend</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>leuchtend</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>second</source>
        <translation>Sekunde</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>schedule</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>need</source>
        <translation>Bedürfnis</translation>
    </message>
    <message>
        <source>reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Mon</source>
        <translation>Mo</translation>
    </message>
    <message>
        <source>Tue</source>
        <translation>Di</translation>
    </message>
    <message>
        <source>Wed</source>
        <translation>Mi</translation>
    </message>
    <message>
        <source>Thu</source>
        <translation>Do</translation>
    </message>
    <message>
        <source>Fri</source>
        <translation>Fr</translation>
    </message>
    <message>
        <source>Sat</source>
        <translation>Sa</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>So</translation>
    </message>
    <message>
        <source>weekday</source>
        <translation>Werktag</translation>
    </message>
    <message>
        <source>weekend</source>
        <translation>Wochenende</translation>
    </message>
    <message>
        <source>author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a length</source>
        <translation>eine Länge</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>eine Zeit</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>eine Geschwindigkeit</translation>
    </message>
    <message>
        <source>an angle</source>
        <translation>ein Winkel</translation>
    </message>
    <message>
        <source>a mass</source>
        <translation>eine Masse</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>ja oder nein</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a colour</source>
        <translation>eine Farbe</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>ein Punkt</translation>
    </message>
    <message>
        <source>a destination</source>
        <translation>ein Ziel</translation>
    </message>
    <message>
        <source>machine</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>succeeds</source>
        <translation>gelingt</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>scheitert</translation>
    </message>
    <message>
        <source>stoop</source>
        <translation>sich bücken</translation>
    </message>
    <message>
        <source>offer</source>
        <translation>hinhalten</translation>
    </message>
    <message>
        <source>cheer</source>
        <translation>jubeln</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>schattiert</translation>
    </message>
    <message>
        <source>cel</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>outline</source>
        <translation>Kontur</translation>
    </message>
</context>
<context>
    <name>troupe::CommandSearch</name>
    <message>
        <source>This scenario</source>
        <translation>Dieses Szenario</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>No command and nothing in this scenario is called that. Try fewer letters.</source>
        <translation>So heißt kein Befehl und nichts in diesem Szenario. Versuchen Sie es mit weniger Buchstaben.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search commands, and everything in this scenario</source>
        <translation>Befehle und alles in diesem Szenario suchen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Se&amp;arch commands and names…</source>
        <translation>Befehle und Na&amp;men suchen…</translation>
    </message>
</context>
<context>
    <name>troupe::CompareCommands</name>
    <message>
        <source>What differs</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>&amp;Hold this take</source>
        <translation>Aufnahme &amp;merken</translation>
    </message>
    <message>
        <source>The take is held. Change something, and then choose Direct &gt; Compare with the held take.</source>
        <translation>Die Aufnahme ist gemerkt. Ändern Sie etwas, und wählen Sie dann Regie &gt; Mit gemerkter Aufnahme vergleichen.</translation>
    </message>
    <message>
        <source>C&amp;ompare with the held take</source>
        <translation>Mit gemerkter Aufnahme ve&amp;rgleichen</translation>
    </message>
    <message>
        <source>Compare with a saved &amp;take…</source>
        <translation>Mit ges&amp;peicherter Aufnahme vergleichen…</translation>
    </message>
    <message>
        <source>Compare with a saved take</source>
        <translation>Mit gespeicherter Aufnahme vergleichen</translation>
    </message>
    <message>
        <source>Takes (*.take)</source>
        <translation>Aufnahmen (*.take)</translation>
    </message>
    <message>
        <source>The take could not be opened.</source>
        <translation>Die Aufnahme konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>This take</source>
        <translation>Diese Aufnahme</translation>
    </message>
    <message>
        <source>The held take</source>
        <translation>Die gemerkte Aufnahme</translation>
    </message>
    <message>
        <source>Held take: %1</source>
        <translation>Gemerkte Aufnahme: %1</translation>
    </message>
</context>
<context>
    <name>troupe::ComparePanel</name>
    <message>
        <source>Go back to the held take</source>
        <translation>Zurück zur gemerkten Aufnahme</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Make the scenario what it was for the held take. This can be undone</source>
        <translation>Das Szenario auf den Stand der gemerkten Aufnahme bringen. Das lässt sich rückgängig machen</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>%1 is the first to part, at %2.</source>
        <translation>%1 weicht zuerst ab, bei %2.</translation>
    </message>
    <message>
        <source>The takes are the same. Change something, and see here what comes of it.</source>
        <translation>Die Aufnahmen sind gleich. Ändern Sie etwas, und sehen Sie hier, was daraus wird.</translation>
    </message>
    <message>
        <source>Everybody moves the same in both takes.</source>
        <translation>Alle bewegen sich in beiden Aufnahmen gleich.</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Änderungen seither</translation>
    </message>
    <message>
        <source>Who parts, and when</source>
        <translation>Wer wann abweicht</translation>
    </message>
    <message>
        <source>%1 (in one take only)</source>
        <translation>%1 (nur in einer Aufnahme)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Das Szenario</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Kept actors</source>
        <translation>Beibehaltene Akteure</translation>
    </message>
    <message>
        <source>Rerolls</source>
        <translation>Neue Würfe</translation>
    </message>
</context>
<context>
    <name>troupe::ConsoleCard</name>
    <message>
        <source>Some of what could be said.</source>
        <translation>Einiges von dem, was gesagt werden könnte.</translation>
    </message>
    <message>
        <source>Nobody and nothing makes this true.</source>
        <translation>Das trifft auf niemanden und nichts zu.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>Die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
    </message>
    <message>
        <source>In %1, line %2.</source>
        <translation>In %1, Zeile %2.</translation>
    </message>
    <message>
        <source>At column %1: %2</source>
        <translation>In Spalte %1: %2</translation>
    </message>
</context>
<context>
    <name>troupe::ConsoleCommands</name>
    <message>
        <source>Activation of %1</source>
        <translation>Aktivierung von %1</translation>
    </message>
    <message>
        <source>Select somebody who has signals or motors</source>
        <translation>Wählen Sie jemanden mit Signalen oder Motoren aus</translation>
    </message>
    <message>
        <source>The watches are still being worked out.</source>
        <translation>Die Beobachtungen werden noch berechnet.</translation>
    </message>
    <message>
        <source>There is no break after the playhead.</source>
        <translation>Nach der Abspielposition gibt es keinen Haltepunkt.</translation>
    </message>
    <message>
        <source>There is no break before the playhead.</source>
        <translation>Vor der Abspielposition gibt es keinen Haltepunkt.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Next break</source>
        <translation>Nächster Haltepunkt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Go to the &amp;next break</source>
        <translation>Zum &amp;nächsten Haltepunkt</translation>
    </message>
    <message>
        <source>Go to the &amp;previous break</source>
        <translation>&amp;Zum vorigen Haltepunkt</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Conso&amp;le</source>
        <translation>K&amp;onsole</translation>
    </message>
    <message>
        <source>Ask about the scene, or type a command to an actor</source>
        <translation>Etwas über die Szene fragen oder einem Akteur einen Befehl geben</translation>
    </message>
    <message>
        <source>&amp;Watch a signal or a motor</source>
        <translation>S&amp;ignal oder Motor beobachten</translation>
    </message>
</context>
<context>
    <name>troupe::ConsoleLine</name>
    <message>
        <source>Question or command</source>
        <translation>Frage oder Befehl</translation>
    </message>
    <message>
        <source>Ask, or tell somebody what to do</source>
        <translation>Frage oder Befehl eingeben</translation>
    </message>
    <message>
        <source>Up and Down bring back earlier lines. Tab completes a word, and Ctrl+Space lists what could come next.</source>
        <translation>Auf und Ab holen frühere Zeilen zurück. Tab ergänzt ein Wort, und Strg+Leertaste zeigt, was folgen kann.</translation>
    </message>
</context>
<context>
    <name>troupe::ConsolePanel</name>
    <message>
        <source>As believed</source>
        <translation>Wie geglaubt</translation>
    </message>
    <message>
        <source>Answer as the selected actor believes things to be, and not as they are</source>
        <translation>Antworten, wie der ausgewählte Akteur die Dinge sieht, und nicht, wie sie sind</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take away the earlier answers</source>
        <translation>Die früheren Antworten entfernen</translation>
    </message>
    <message>
        <source>Nobody is selected</source>
        <translation>Niemand ist ausgewählt</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Bezogen auf %1</translation>
    </message>
    <message>
        <source>Try this</source>
        <translation>Zum Ausprobieren</translation>
    </message>
    <message>
        <source>Ask about the moment at the playhead. An answer can then be watched over the whole take.</source>
        <translation>Fragen Sie nach dem Moment an der Abspielposition. Eine Antwort lässt sich dann über die ganze Aufnahme beobachten.</translation>
    </message>
    <message>
        <source>Or give a command. It becomes a cue at the playhead, which you can move or undo.</source>
        <translation>Oder geben Sie einen Befehl, auf Englisch. Er wird zu einem Stichwort an der Abspielposition, das Sie verschieben oder rückgängig machen können.</translation>
    </message>
    <message>
        <source>Complete the word (Tab)</source>
        <translation>Wort ergänzen (Tab)</translation>
    </message>
    <message>
        <source>Complete the word</source>
        <translation>Wort ergänzen</translation>
    </message>
    <message>
        <source>%1 believes, %2</source>
        <translation>%1 glaubt, %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Waiting for the take…</source>
        <translation>Warten auf die Aufnahme…</translation>
    </message>
    <message>
        <source>There is no take yet. Mend the scenario’s errors, and simulate it.</source>
        <translation>Es gibt noch keine Aufnahme. Beheben Sie die Fehler im Szenario, und simulieren Sie es.</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Give up on this line</source>
        <translation>Diese Zeile abbrechen</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Plot this under the timeline</source>
        <translation>Dies unter der Zeitleiste darstellen</translation>
    </message>
    <message>
        <source>Break when true</source>
        <translation>Halten, wenn wahr</translation>
    </message>
    <message>
        <source>Pause playback whenever this comes true</source>
        <translation>Die Wiedergabe pausieren, sooft dies wahr wird</translation>
    </message>
    <message>
        <source>Perhaps:</source>
        <translation>Vielleicht:</translation>
    </message>
    <message>
        <source>This can mean more than one thing. Choose which:</source>
        <translation>Das ist mehrdeutig. Wählen Sie, was gemeint ist:</translation>
    </message>
    <message>
        <source>A command cannot be given while the scenario has errors. Mend those first.</source>
        <translation>Solange das Szenario Fehler hat, sind keine Befehle möglich. Beheben Sie diese zuerst.</translation>
    </message>
    <message>
        <source>This would not make a sound cue.</source>
        <translation>Das ergäbe kein gültiges Stichwort.</translation>
    </message>
    <message>
        <source>The cue %1 is at %2.</source>
        <translation>Das Stichwort %1 liegt bei %2.</translation>
    </message>
    <message>
        <source>The scene now uses %1.</source>
        <translation>Die Szene verwendet jetzt %1.</translation>
    </message>
    <message>
        <source>Play from there</source>
        <translation>Ab dort abspielen</translation>
    </message>
    <message>
        <source>Go to the cue, and play</source>
        <translation>Zum Stichwort springen und abspielen</translation>
    </message>
    <message>
        <source>Open the cue</source>
        <translation>Stichwort öffnen</translation>
    </message>
    <message>
        <source>Change or delete it in its form</source>
        <translation>Im Formular ändern oder löschen</translation>
    </message>
    <message>
        <source>Whoever is kept from an earlier take follows no orders. Release %1 first.</source>
        <translation>Wer aus einer früheren Aufnahme beibehalten wird, folgt keinen Anweisungen. Geben Sie %1 zuerst frei.</translation>
    </message>
    <message>
        <source>This replaces the earlier order in the cue %1, at %2.</source>
        <translation>Dies ersetzt die frühere Anweisung im Stichwort %1, bei %2.</translation>
    </message>
    <message>
        <source>This follows the earlier order in the cue %1, at %2.</source>
        <translation>Dies folgt auf die frühere Anweisung im Stichwort %1, bei %2.</translation>
    </message>
    <message>
        <source>Those who are kept from an earlier take will not follow it.</source>
        <translation>Wer aus einer früheren Aufnahme beibehalten wird, folgt dem nicht.</translation>
    </message>
    <message>
        <source>Make a measure</source>
        <translation>Messung anlegen</translation>
    </message>
    <message>
        <source>Record this in every run, with a chart and figures</source>
        <translation>Dies in jedem Lauf aufzeichnen, mit Diagramm und Kennzahlen</translation>
    </message>
</context>
<context>
    <name>troupe::CueCommands</name>
    <message>
        <source>Make something happen</source>
        <extracomment>The top bar has room for about 20 letters.</extracomment>
        <translation>Geschehen lassen</translation>
    </message>
    <message>
        <source>&amp;Make something happen…</source>
        <translation>&amp;Etwas geschehen lassen…</translation>
    </message>
    <message>
        <source>Say who, what, when and where (Ctrl+M)</source>
        <translation>Wer, was, wann und wo angeben (Strg+M)</translation>
    </message>
    <message>
        <source>&amp;Send to…</source>
        <translation>&amp;Schicken…</translation>
    </message>
    <message>
        <source>Click where the selected actor goes, setting off at the playhead (G)</source>
        <translation>Klicken Sie, wohin der ausgewählte Akteur ab der Abspielposition geht (G)</translation>
    </message>
    <message>
        <source>&amp;Be at…</source>
        <translation>&amp;Da sein bei…</translation>
    </message>
    <message>
        <source>Click where the selected actor is to be at the playhead (Shift+G)</source>
        <translation>Klicken Sie, wo der ausgewählte Akteur an der Abspielposition sein soll (Umschalt+G)</translation>
    </message>
    <message>
        <source>%1 cannot be deleted here: it belongs to the library, or has a mistake in it.</source>
        <translation>%1 lässt sich hier nicht löschen: Es gehört zur Bibliothek oder hat einen Fehler.</translation>
    </message>
    <message>
        <source>Click where %1 is to be at the playhead.</source>
        <translation>Klicken Sie, wo %1 an der Abspielposition sein soll.</translation>
    </message>
    <message>
        <source>Click where %1 is to go.</source>
        <translation>Klicken Sie, wohin %1 gehen soll.</translation>
    </message>
    <message>
        <source>%1 is not on stage at the playhead.</source>
        <translation>%1 ist an der Abspielposition nicht auf der Bühne.</translation>
    </message>
    <message>
        <source>%1 has the cue %2 at %3.</source>
        <translation>%1 hat das Stichwort %2 bei %3.</translation>
    </message>
    <message>
        <source>Do…</source>
        <translation>Tun…</translation>
    </message>
    <message>
        <source>Make something happen here…</source>
        <translation>Hier etwas geschehen lassen…</translation>
    </message>
    <message>
        <source>Go here now</source>
        <translation>Jetzt hierher gehen</translation>
    </message>
    <message>
        <source>Be here at the playhead</source>
        <translation>An der Abspielposition hier sein</translation>
    </message>
    <message>
        <source>With %1</source>
        <translation>Mit %1</translation>
    </message>
    <message>
        <source>Ready made</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Click where it is to go.</source>
        <translation>Klicken Sie dorthin, wo es hin soll.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>troupe::DeclarationKinds</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>This scene</source>
        <translation>Diese Szene</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Kept take</source>
        <translation>Beibehaltene Aufnahme</translation>
    </message>
    <message>
        <source>Kept takes</source>
        <translation>Beibehaltene Aufnahmen</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neuer Wurf</translation>
    </message>
    <message>
        <source>Rerolls</source>
        <translation>Neue Würfe</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Stichwort</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Stichworte</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Bedürfnis</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Reactions</source>
        <translation>Reaktionen</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Verhaltensweisen</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Einschränkung</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Einschränkungen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kostenart</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Appointment</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>Appointments</source>
        <translation>Termine</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Tatsache</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Tatsachen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Casts</source>
        <translation>Besetzungen</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Individual</source>
        <translation>Individuum</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>Böden</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Row of props</source>
        <translation>Requisitenreihe</translation>
    </message>
    <message>
        <source>Rows of props</source>
        <translation>Requisitenreihen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Ramps</source>
        <translation>Rampen</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motoren</translation>
    </message>
    <message>
        <source>Blender</source>
        <translation>Mischer</translation>
    </message>
    <message>
        <source>Blenders</source>
        <translation>Mischer</translation>
    </message>
    <message>
        <source>State machine</source>
        <translation>Zustandsautomat</translation>
    </message>
    <message>
        <source>State machines</source>
        <translation>Zustandsautomaten</translation>
    </message>
    <message>
        <source>Behaviour tree</source>
        <translation>Verhaltensbaum</translation>
    </message>
    <message>
        <source>Behaviour trees</source>
        <translation>Verhaltensbäume</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Grammatik</translation>
    </message>
    <message>
        <source>Grammars</source>
        <translation>Grammatiken</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachtung</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>Render look</source>
        <translation>Bildstil</translation>
    </message>
    <message>
        <source>Render looks</source>
        <translation>Bildstile</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messungen</translation>
    </message>
</context>
<context>
    <name>troupe::DeclarationList</name>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Filter the list</source>
        <translation>Liste filtern</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
</context>
<context>
    <name>troupe::DeclarationPage</name>
    <message>
        <source>%1 has a mistake in the script, and cannot be edited here until that is mended.</source>
        <translation>%1 hat einen Fehler im Skript und lässt sich hier erst bearbeiten, wenn er behoben ist.</translation>
    </message>
    <message>
        <source>%1 belongs to the library. Override it to change it here.</source>
        <translation>%1 gehört zur Bibliothek. Wählen Sie „Überschreiben“, um es hier zu ändern.</translation>
    </message>
    <message>
        <source>%1 belongs to a library that this scene does not use.</source>
        <translation>%1 gehört zu einer Bibliothek, die diese Szene nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 is built in, and cannot be changed.</source>
        <translation>%1 ist eingebaut und lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Show in the script</source>
        <translation>Im Skript zeigen</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
</context>
<context>
    <name>troupe::DeliberationBar</name>
    <message>
        <source>This actor&apos;s previous decision</source>
        <translation>Vorige Entscheidung dieses Akteurs</translation>
    </message>
    <message>
        <source>This actor&apos;s next decision</source>
        <translation>Nächste Entscheidung dieses Akteurs</translation>
    </message>
    <message>
        <source>As the actor saw it</source>
        <translation>Aus Sicht des Akteurs</translation>
    </message>
    <message>
        <source>Shows the evidence that the selected actor had, in place of your own.</source>
        <translation>Zeigt statt Ihrer eigenen Evidenz die des ausgewählten Akteurs.</translation>
    </message>
    <message>
        <source>Who used it</source>
        <translation>Wer es nutzte</translation>
    </message>
    <message>
        <source>Those who consulted this network in the take, by what they last chose.</source>
        <translation>Alle, die dieses Netz in der Aufnahme befragt haben, geordnet nach ihrer letzten Wahl.</translation>
    </message>
    <message>
        <source>Consulted it</source>
        <translation>Nur befragt</translation>
    </message>
    <message>
        <source>Chose “%1”</source>
        <translation>„%1“ gewählt</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Nobody, in this take</source>
        <translation>In dieser Aufnahme niemand</translation>
    </message>
    <message>
        <source>Select someone to see the network as he or she saw it.</source>
        <translation>Wählen Sie jemanden aus, um das Netz aus der Sicht dieser Person zu sehen.</translation>
    </message>
    <message>
        <source>%1 consults no network in this take.</source>
        <translation>%1 befragt in dieser Aufnahme kein Netz.</translation>
    </message>
    <message>
        <source>%1 has not consulted this network so far.</source>
        <translation>%1 hat dieses Netz bisher nicht befragt.</translation>
    </message>
    <message>
        <source>%1 at %2: %3 came to “%4”. Decision %5 of %6.</source>
        <translation>%1 bei %2: %3 ergab „%4“. Entscheidung %5 von %6.</translation>
    </message>
</context>
<context>
    <name>troupe::DiagramEditor</name>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>From the library</source>
        <translation>Aus der Bibliothek</translation>
    </message>
    <message>
        <source>subtree</source>
        <translation>Teilbaum</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Show the list of machines and trees</source>
        <translation>Liste der Automaten und Bäume zeigen</translation>
    </message>
    <message>
        <source>Machines and trees</source>
        <translation>Automaten und Bäume</translation>
    </message>
    <message>
        <source>Edit it as a whole</source>
        <translation>Als Ganzes bearbeiten</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Lays a machine out in a ring or in columns, and a tree from the top down.</source>
        <translation>Ordnet einen Automaten im Ring oder in Spalten an, einen Baum von oben nach unten.</translation>
    </message>
    <message>
        <source>This scenario has no machines or trees</source>
        <translation>Dieses Szenario hat keine Automaten oder Bäume</translation>
    </message>
    <message>
        <source>In a state machine, an actor is in one state at a time, such as asleep or alarmed, and passes to another when something happens.</source>
        <translation>In einem Zustandsautomaten ist ein Akteur immer in einem Zustand, etwa schlafend oder alarmiert, und wechselt in einen anderen, wenn etwas geschieht.</translation>
    </message>
    <message>
        <source>A behaviour tree lists what an actor could do, from the most pressing to the least, and breaks each down into steps.</source>
        <translation>Ein Verhaltensbaum listet auf, was ein Akteur tun könnte, nach Dringlichkeit geordnet, und zerlegt es jeweils in Schritte.</translation>
    </message>
    <message>
        <source>Draw a state machine</source>
        <translation>Zustandsautomaten zeichnen</translation>
    </message>
    <message>
        <source>Draw a behaviour tree</source>
        <translation>Verhaltensbaum zeichnen</translation>
    </message>
</context>
<context>
    <name>troupe::DiagramScene</name>
    <message>
        <source>Move states</source>
        <translation>Zustände verschieben</translation>
    </message>
    <message>
        <source>Move nodes</source>
        <translation>Knoten verschieben</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Reihenfolge ändern</translation>
    </message>
    <message>
        <source>A transition has to lead to one state.</source>
        <translation>Ein Übergang muss zu einem einzelnen Zustand führen.</translation>
    </message>
    <message>
        <source>A node cannot go below itself.</source>
        <translation>Ein Knoten kann nicht unter sich selbst stehen.</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>Übergang hinzufügen</translation>
    </message>
    <message>
        <source>Add a state</source>
        <translation>Zustand hinzufügen</translation>
    </message>
    <message>
        <source>There is no other tree to follow. Make one with New, and set it to be for nobody.</source>
        <translation>Es gibt keinen anderen Baum, dem sich folgen ließe. Legen Sie mit „Neu“ einen an, der für niemanden gilt.</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Tidy %1</source>
        <translation>%1 aufräumen</translation>
    </message>
</context>
<context>
    <name>troupe::DiagramSession</name>
    <message>
        <source>This has a mistake in the script, and cannot be edited here until that is mended.</source>
        <translation>Dies hat einen Fehler im Skript und lässt sich hier erst bearbeiten, wenn er behoben ist.</translation>
    </message>
    <message>
        <source>This belongs to the library. Override it to change it here.</source>
        <translation>Dies gehört zur Bibliothek. Wählen Sie „Überschreiben“, um es hier zu ändern.</translation>
    </message>
</context>
<context>
    <name>troupe::DiagramView</name>
    <message>
        <source>Graph of the machine or tree</source>
        <translation>Graph des Automaten oder Baums</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>In %1 einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Duplicate in %1</source>
        <translation>In %1 duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>New node</source>
        <translation>Neuer Knoten</translation>
    </message>
    <message>
        <source>New state</source>
        <translation>Neuer Zustand</translation>
    </message>
    <message>
        <source>New transition to</source>
        <translation>Neuer Übergang zu</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Hier starten</translation>
    </message>
    <message>
        <source>Change the starting state</source>
        <translation>Startzustand ändern</translation>
    </message>
    <message>
        <source>Put below a new</source>
        <translation>Unter neuen Knoten setzen</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Drag a state here from the left.
Then drag from the arrow on its rim to add a transition.</source>
        <translation>Ziehen Sie einen Zustand von links hierher.
Ziehen Sie dann vom Pfeil an seinem Rand aus einen Übergang.</translation>
    </message>
    <message>
        <source>There are no states to paste. Copy some first, in this machine or in another.</source>
        <translation>Es gibt keine Zustände zum Einfügen. Kopieren Sie zuerst welche, in diesem oder einem anderen Automaten.</translation>
    </message>
    <message>
        <source>There are no nodes to paste. Copy some first, in this tree or in another.</source>
        <translation>Es gibt keine Knoten zum Einfügen. Kopieren Sie zuerst welche, in diesem oder einem anderen Baum.</translation>
    </message>
    <message>
        <source>Delete from %1</source>
        <translation>Aus %1 löschen</translation>
    </message>
</context>
<context>
    <name>troupe::DiagramWords</name>
    <message>
        <source>State machine</source>
        <translation>Zustandsautomat</translation>
    </message>
    <message>
        <source>The actor is in one state at a time, and passes to another when something happens.</source>
        <translation>Der Akteur ist immer in einem Zustand und wechselt in einen anderen, wenn etwas geschieht.</translation>
    </message>
    <message>
        <source>Behaviour tree</source>
        <translation>Verhaltensbaum</translation>
    </message>
    <message>
        <source>It takes the nodes below it in order, and then starts over.</source>
        <translation>Er führt die Knoten unter sich der Reihe nach aus und beginnt dann von vorn.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Something that the actor does until a transition leads on.</source>
        <translation>Etwas, das der Akteur tut, bis ein Übergang weiterführt.</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Jeder Zustand</translation>
    </message>
    <message>
        <source>Its transitions lead from every state, and come before a state&apos;s own.</source>
        <translation>Seine Übergänge gehen von jedem Zustand aus und haben Vorrang vor dessen eigenen.</translation>
    </message>
    <message>
        <source>When a condition holds</source>
        <translation>Wenn eine Bedingung gilt</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Nach einer Zeit</translation>
    </message>
    <message>
        <source>On an event</source>
        <translation>Bei einem Ereignis</translation>
    </message>
    <message>
        <source>Once the steps are done</source>
        <translation>Wenn die Schritte erledigt sind</translation>
    </message>
    <message>
        <source>Once the steps have failed</source>
        <translation>Wenn die Schritte scheitern</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Tries its branches from the left until one succeeds. One further left breaks in when its guard comes true.</source>
        <translation>Versucht seine Zweige von links, bis einer gelingt. Einer weiter links unterbricht, sobald seine Bedingung wahr wird.</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Takes its branches from the left, and fails as soon as one does.</source>
        <translation>Führt ihre Zweige von links aus und scheitert, sobald einer scheitert.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Picks a branch by chance, and another if that fails.</source>
        <translation>Wählt zufällig einen Zweig, und einen anderen, wenn der scheitert.</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>Runs its branches at once. The first has the body; the others can check, wait, speak and run motors.</source>
        <translation>Führt seine Zweige gleichzeitig aus. Der erste hat den Körper; die anderen können prüfen, warten, sprechen und Motoren betreiben.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Takes steps, and fails if one of them does.</source>
        <translation>Führt Schritte aus und scheitert, wenn einer davon scheitert.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Succeeds at once if a condition holds, and otherwise fails.</source>
        <translation>Gelingt sofort, wenn eine Bedingung gilt, und scheitert sonst.</translation>
    </message>
    <message>
        <source>Wait until</source>
        <translation>Warten bis</translation>
    </message>
    <message>
        <source>Succeeds when a condition comes true.</source>
        <translation>Gelingt, sobald eine Bedingung wahr wird.</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Succeeds after a time.</source>
        <translation>Gelingt nach einer Zeit.</translation>
    </message>
    <message>
        <source>Subtree</source>
        <translation>Teilbaum</translation>
    </message>
    <message>
        <source>Follows another tree once, and ends as that does.</source>
        <translation>Folgt einmal einem anderen Baum und endet wie dieser.</translation>
    </message>
    <message>
        <source>repeats until it fails</source>
        <translation>wiederholt, bis es scheitert</translation>
    </message>
    <message>
        <source>repeats until it succeeds</source>
        <translation>wiederholt, bis es gelingt</translation>
    </message>
    <message>
        <source>repeats forever</source>
        <translation>wiederholt endlos</translation>
    </message>
    <message>
        <source>repeats %1 times</source>
        <translation>wiederholt %1 Mal</translation>
    </message>
    <message>
        <source>when %1</source>
        <translation>wenn %1</translation>
    </message>
    <message>
        <source>while %1</source>
        <translation>solange %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>not again for %1</source>
        <translation>erst wieder nach %1</translation>
    </message>
    <message>
        <source>weight %1</source>
        <translation>Gewicht %1</translation>
    </message>
    <message>
        <source>inverted</source>
        <translation>umgekehrt</translation>
    </message>
    <message>
        <source>always succeeds</source>
        <translation>gelingt immer</translation>
    </message>
    <message>
        <source>ends with any branch</source>
        <translation>endet mit jedem Zweig</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>nur einmal</translation>
    </message>
    <message>
        <source>on entering: %1</source>
        <translation>beim Betreten: %1</translation>
    </message>
    <message>
        <source>on leaving: %1</source>
        <translation>beim Verlassen: %1</translation>
    </message>
    <message>
        <source>runs %1</source>
        <translation>betreibt %1</translation>
    </message>
    <message>
        <source>Starts here</source>
        <translation>Startet hier</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>once done</source>
        <translation>wenn erledigt</translation>
    </message>
    <message>
        <source>once failed</source>
        <translation>wenn gescheitert</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, falls %2</translation>
    </message>
</context>
<context>
    <name>troupe::Dialogs</name>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>troupe::Document</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Change seed</source>
        <translation>Startwert ändern</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
</context>
<context>
    <name>troupe::EditCommands</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Go to &amp;declaration</source>
        <translation>Zur &amp;Deklaration</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Complete the word</source>
        <translation>Wort &amp;ergänzen</translation>
    </message>
    <message>
        <source>Toggle co&amp;mment</source>
        <translation>&amp;Kommentar umschalten</translation>
    </message>
    <message>
        <source>&amp;Tidy the script</source>
        <translation>Skript &amp;aufräumen</translation>
    </message>
    <message>
        <source>&amp;Find in the script…</source>
        <translation>Im Skript &amp;suchen…</translation>
    </message>
    <message>
        <source>Find ne&amp;xt</source>
        <translation>We&amp;itersuchen</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>There is nothing to rename.</source>
        <translation>Es gibt nichts umzubenennen.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aussch&amp;neiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Open in its editor</source>
        <translation>Im Editor ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Next pro&amp;blem</source>
        <translation>Nächstes Pro&amp;blem</translation>
    </message>
    <message>
        <source>&amp;Script</source>
        <translation>&amp;Skript</translation>
    </message>
    <message>
        <source>There is nothing to open.</source>
        <translation>Es gibt nichts zu öffnen.</translation>
    </message>
    <message>
        <source>Click on somebody on the stage, or choose a row of the cast.</source>
        <translation>Klicken Sie auf der Bühne jemanden an, oder wählen Sie eine Zeile der Besetzung.</translation>
    </message>
    <message>
        <source>Choose something in a list or on the stage, or put the caret on a name in the script.</source>
        <translation>Wählen Sie etwas in einer Liste oder auf der Bühne, oder setzen Sie die Schreibmarke im Skript auf einen Namen.</translation>
    </message>
</context>
<context>
    <name>troupe::ExchangeCommands</name>
    <message>
        <source>d MMMM yyyy</source>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>Reihenfolge im Datum</translation>
    </message>
    <message>
        <source>Which day is %1? The file&apos;s other dates will be read in the same way.</source>
        <translation>Welcher Tag ist %1? Die übrigen Datumsangaben der Datei werden ebenso gelesen.</translation>
    </message>
    <message>
        <source>Only note it in the script</source>
        <translation>Nur im Skript vermerken</translation>
    </message>
    <message>
        <source>Add as a new person</source>
        <translation>Als neue Person hinzufügen</translation>
    </message>
    <message>
        <source>The calendar cannot be exported while the script has mistakes.</source>
        <translation>Der Kalender lässt sich nicht exportieren, solange das Skript Fehler hat.</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>Es gibt nichts zu exportieren.</translation>
    </message>
    <message>
        <source>The scenario has no appointments.</source>
        <translation>Das Szenario hat keine Termine.</translation>
    </message>
    <message>
        <source>Export calendar</source>
        <translation>Kalender exportieren</translation>
    </message>
    <message>
        <source>iCalendar (*.ics)</source>
        <translation>iCalendar (*.ics)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>Die Datei konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation>%1 konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Imported %1. New people: %2, schedules: %3, routines: %4.</source>
        <translation>%1 wurde importiert. Neue Personen: %2, Termine: %3, Routinen: %4.</translation>
    </message>
    <message>
        <source>The task could not be imported.</source>
        <translation>Die Planungsaufgabe konnte nicht importiert werden.</translation>
    </message>
</context>
<context>
    <name>troupe::FigureStrip</name>
    <message>
        <source>Held: %1</source>
        <translation>Gemerkt: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (held take: %3)</source>
        <translation>%1: %2 (gemerkte Aufnahme: %3)</translation>
    </message>
</context>
<context>
    <name>troupe::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open e&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>The scenario could not be opened.</source>
        <translation>Das Szenario konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Troupe project (*.troupe)</source>
        <translation>Troupe-Projekt (*.troupe)</translation>
    </message>
    <message>
        <source>Scenario as text (*.trp)</source>
        <translation>Szenario als Text (*.trp)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Troupe did not close properly. Unsaved changes to %1 were kept, as of %2.</source>
        <translation>Troupe wurde nicht richtig beendet. Ungespeicherte Änderungen an %1 sind erhalten, Stand %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The scenario could not be saved. Your changes are still here.</source>
        <translation>Das Szenario konnte nicht gespeichert werden. Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>The changes could not be recovered.</source>
        <translation>Die Änderungen konnten nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>%1 changed on disk and was read again.</source>
        <translation>%1 wurde von außen geändert und neu eingelesen.</translation>
    </message>
    <message>
        <source>Another program has changed %1, and there are unsaved changes here.</source>
        <translation>Ein anderes Programm hat %1 geändert, und hier gibt es ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Load the file</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>%1 has been removed, or can no longer be read.</source>
        <translation>%1 wurde entfernt oder ist nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>This is the scenario that %1 started from, simulated again.</source>
        <translation>Dies ist das Szenario, mit dem %1 begann, neu simuliert.</translation>
    </message>
    <message>
        <source>Scenarios and takes (*.troupe *.trp *.take)</source>
        <translation>Szenarien und Aufnahmen (*.troupe *.trp *.take)</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened or saved here. Replacing it loses those changes.</source>
        <translation>Ein anderes Programm hat %1 geändert, seit die Datei hier geöffnet oder gespeichert wurde. Beim Ersetzen gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>troupe::FilmCommands</name>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Shows the film that is being made</source>
        <translation>Zeigt den Film, der gerade erstellt wird</translation>
    </message>
    <message>
        <source>&amp;Film…</source>
        <translation>&amp;Film…</translation>
    </message>
    <message>
        <source>Makes an MP4 or numbered PNGs of the take</source>
        <translation>Erstellt aus der Aufnahme ein MP4 oder nummerierte PNGs</translation>
    </message>
    <message>
        <source>A film is being made. Quitting gives it up.</source>
        <translation>Gerade wird ein Film erstellt. Beim Beenden wird er verworfen.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>troupe::FilmDialog</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>How much of the film has been drawn</source>
        <translation>Wie viel vom Film gerendert ist</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Another scenario was opened before this one had been simulated.</source>
        <translation>Ein anderes Szenario wurde geöffnet, bevor dieses simuliert war.</translation>
    </message>
    <message>
        <source>This computer has no program to open %1.</source>
        <translation>Dieser Computer hat kein Programm, um %1 zu öffnen.</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Opens the film that was just made</source>
        <translation>Öffnet den eben erstellten Film</translation>
    </message>
    <message>
        <source>S&amp;how the folder</source>
        <translation>&amp;Ordner zeigen</translation>
    </message>
    <message>
        <source>Opens the folder that holds it</source>
        <translation>Öffnet den Ordner, in dem er liegt</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A film that is being made goes on</source>
        <translation>Ein begonnener Film wird weiter erstellt</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Gives up the film, and leaves any earlier one as it is</source>
        <translation>Verwirft den Film; ein früherer bleibt, wie er ist</translation>
    </message>
    <message>
        <source>&amp;Make the film</source>
        <translation>Film e&amp;rstellen</translation>
    </message>
    <message>
        <source>You can go on working meanwhile</source>
        <translation>Sie können währenddessen weiterarbeiten</translation>
    </message>
    <message>
        <source>Write PNGs</source>
        <translation>PNGs schreiben</translation>
    </message>
    <message>
        <source>The scene is still being simulated. The film will wait for it.</source>
        <translation>Die Szene wird noch simuliert. Der Film wartet darauf.</translation>
    </message>
    <message>
        <source>The take on show lacks your latest edits, and so will the film.</source>
        <translation>Der gezeigten Aufnahme fehlen Ihre letzten Änderungen, und damit auch dem Film.</translation>
    </message>
    <message>
        <source>This moment has yet to be simulated.</source>
        <translation>Dieser Moment ist noch nicht simuliert.</translation>
    </message>
    <message>
        <source>Drawing the first frame…</source>
        <translation>Das erste Bild wird gerendert…</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>There are frames named %1 already. Replace those with the same numbers?</source>
        <translation>Es gibt schon Bilder namens %1. Die mit gleicher Nummer ersetzen?</translation>
    </message>
    <message>
        <source>There are frames named %1 already. Replace those with the same numbers, and move any others to a folder old-frames?</source>
        <translation>Es gibt schon Bilder namens %1. Die mit gleicher Nummer ersetzen und alle anderen in einen Ordner old-frames verschieben?</translation>
    </message>
    <message>
        <source>Waiting for the simulation, which is at %1%.</source>
        <translation>Warten auf die Simulation; sie ist bei %1 %.</translation>
    </message>
    <message>
        <source>Film: waiting</source>
        <translation>Film: wartet</translation>
    </message>
    <message>
        <source>The simulation ended before it had reached all of the film.</source>
        <translation>Die Simulation endete, bevor sie das Ende des Films erreicht hatte.</translation>
    </message>
    <message>
        <source>The take has no camera %1.</source>
        <translation>Die Aufnahme hat keine Kamera %1.</translation>
    </message>
    <message>
        <source>Film: %1%</source>
        <translation>Film: %1 %</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>The film could not be made.</source>
        <translation>Der Film konnte nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
</context>
<context>
    <name>troupe::FilmForm</name>
    <message>
        <source>&amp;Keep other frames in place</source>
        <translation>Andere Bilder be&amp;lassen</translation>
    </message>
    <message>
        <source>Small, for a quick look</source>
        <translation>Klein, zum schnellen Sichten</translation>
    </message>
    <message>
        <source>HD 720</source>
        <translation>HD 720</translation>
    </message>
    <message>
        <source>HD 1080</source>
        <translation>HD 1080</translation>
    </message>
    <message>
        <source>UHD 4K</source>
        <translation>UHD 4K</translation>
    </message>
    <message>
        <source>Cinema 2K, 1.85:1</source>
        <translation>Kino 2K, 1,85:1</translation>
    </message>
    <message>
        <source>Cinema 2K, 2.39:1</source>
        <translation>Kino 2K, 2,39:1</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>A lens fills the width, so a lower picture loses top and bottom</source>
        <translation>Das Objektiv füllt die Breite, ein niedrigeres Bild wird also oben und unten beschnitten</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The width in pixels</source>
        <translation>Die Breite in Pixeln</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The height in pixels</source>
        <translation>Die Höhe in Pixeln</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Choose a rate, or type any, such as 15 or 24000/1001</source>
        <translation>Wählen Sie eine Bildrate, oder geben Sie eine ein, etwa 15 oder 24000/1001</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>At 60×, each second of film shows a minute. Below 1× it is slow motion</source>
        <translation>Bei 60× zeigt jede Sekunde Film eine Minute. Unter 1× ist es Zeitlupe</translation>
    </message>
    <message>
        <source>F&amp;rames a second</source>
        <translation>Bilder &amp;pro Sekunde</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>Spee&amp;d</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>Camera and lens</source>
        <translation>Kamera und Objektiv</translation>
    </message>
    <message>
        <source>The camera&apos;s name and its focal length</source>
        <translation>Name und Brennweite der Kamera</translation>
    </message>
    <message>
        <source>Frame number</source>
        <translation>Bildnummer</translation>
    </message>
    <message>
        <source>The number of each frame in this film</source>
        <translation>Die Nummer jedes Bildes in diesem Film</translation>
    </message>
    <message>
        <source>Time code</source>
        <translation>Timecode</translation>
    </message>
    <message>
        <source>Hours, minutes, seconds and frames of the take</source>
        <translation>Stunden, Minuten, Sekunden und Bilder der Aufnahme</translation>
    </message>
    <message>
        <source>Scene&apos;s clock</source>
        <translation>Uhr der Szene</translation>
    </message>
    <message>
        <source>The time of day, or else the time since the start</source>
        <translation>Die Uhrzeit, sonst die Zeit seit Beginn</translation>
    </message>
    <message>
        <source>&amp;Burn in</source>
        <translation>&amp;Einbrennen</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>Numbered PNGs</source>
        <translation>Nummerierte PNGs</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>An MP4 is for watching. PNGs lose nothing, and are for editing</source>
        <translation>Ein MP4 ist zum Ansehen. PNGs sind verlustfrei und für den Schnitt gedacht</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erstes Bild</translation>
    </message>
    <message>
        <source>The number of the first picture, such as 1 or 1001</source>
        <translation>Die Nummer des ersten Bildes, etwa 1 oder 1001</translation>
    </message>
    <message>
        <source>Keep other frames in place</source>
        <translation>Andere Bilder belassen</translation>
    </message>
    <message>
        <source>For doing part of a shot again. Otherwise, frames of that name that are not replaced are moved to a folder old-frames</source>
        <translation>Um einen Teil eines Shots neu zu rendern. Sonst werden Bilder dieses Namens, die nicht ersetzt werden, in einen Ordner old-frames verschoben</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>In the name of a PNG, #### stands for the frame&apos;s number</source>
        <translation>Im Namen eines PNG steht #### für die Bildnummer</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Choose the file</source>
        <translation>Datei auswählen</translation>
    </message>
    <message>
        <source>Form&amp;at</source>
        <translation>For&amp;mat</translation>
    </message>
    <message>
        <source>First &amp;number</source>
        <translation>Erste &amp;Nummer</translation>
    </message>
    <message>
        <source>F&amp;ile</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>MP4-Video (*.mp4)</translation>
    </message>
    <message>
        <source>Numbered PNGs (*.png)</source>
        <translation>Nummerierte PNGs (*.png)</translation>
    </message>
    <message>
        <source>Name the file to write.</source>
        <translation>Geben Sie die Zieldatei an.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>There is nothing to film until the scenario has been simulated.</source>
        <translation>Solange das Szenario nicht simuliert ist, gibt es nichts zu filmen.</translation>
    </message>
    <message>
        <source>Type a rate such as 24, 29.97 or 24000/1001, from 0.01 to 1000.</source>
        <translation>Geben Sie eine Bildrate von 0.01 bis 1000 ein, etwa 24, 29.97 oder 24000/1001.</translation>
    </message>
    <message>
        <source>Type a speed from 0.01 to 100000.</source>
        <translation>Geben Sie ein Tempo von 0.01 bis 100000 ein.</translation>
    </message>
    <message>
        <source>Type a time such as 12.5 s, 1:05 or 300 f.</source>
        <translation>Geben Sie eine Zeit wie 12.5 s, 1:05 oder 300 f ein.</translation>
    </message>
    <message>
        <source>The film must end after it begins.</source>
        <translation>Der Film muss nach seinem Beginn enden.</translation>
    </message>
</context>
<context>
    <name>troupe::FilmJob</name>
    <message>
        <source>The drawing could not be started: %1</source>
        <translation>Das Rendern ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>The drawing crashed or was killed. It may have run out of memory: try a smaller size.</source>
        <translation>Das Rendern ist abgestürzt oder wurde zwangsweise beendet. Vielleicht fehlte Arbeitsspeicher: Versuchen Sie eine kleinere Größe.</translation>
    </message>
</context>
<context>
    <name>troupe::FilmLane</name>
    <message>
        <source>Cameras</source>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>Drag a cut or a key to move it, and press Delete to remove it. Right-click to add one.</source>
        <translation>Ziehen verschiebt einen Schnitt oder Keyframe, Entf entfernt ihn. Rechtsklick fügt einen hinzu.</translation>
    </message>
    <message>
        <source>+ Cut</source>
        <translation>+ Schnitt</translation>
    </message>
    <message>
        <source>Cut to a camera at the playhead</source>
        <translation>An der Abspielposition auf eine Kamera schneiden</translation>
    </message>
    <message>
        <source>+ Key</source>
        <translation>+ Key</translation>
    </message>
    <message>
        <source>At the playhead, the current camera sees what you see now</source>
        <translation>An der Abspielposition sieht die aktuelle Kamera, was Sie gerade sehen</translation>
    </message>
    <message>
        <source>Cut to %1</source>
        <translation>Schnitt auf %1</translation>
    </message>
    <message>
        <source>Delete the key</source>
        <translation>Keyframe löschen</translation>
    </message>
    <message>
        <source>Delete the cut</source>
        <translation>Schnitt löschen</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <translation>Keyframe für %1 setzen</translation>
    </message>
</context>
<context>
    <name>troupe::FilmMaker</name>
    <message>
        <source>This computer&apos;s OpenGL cannot draw a picture with a side of over %1 pixels.</source>
        <translation>Das OpenGL dieses Computers kann kein Bild mit mehr als %1 Pixeln Seitenlänge rendern.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size.</source>
        <translation>Für ein Bild dieser Größe reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>OpenGL stopped drawing at frame %1. It may have run out of memory.</source>
        <translation>OpenGL hat das Rendern bei Bild %1 abgebrochen. Vielleicht fehlte Speicher.</translation>
    </message>
    <message>
        <source>The film shows a plan. %1</source>
        <translation>Der Film zeigt einen Plan. %1</translation>
    </message>
</context>
<context>
    <name>troupe::FilmMomentField</name>
    <message>
        <source>Playhead</source>
        <translation>Abspielposition</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The moment of the first frame, such as 12.5 s, 1:05 or 9:30 am</source>
        <translation>Der Moment des ersten Bildes, etwa 12.5 s, 1:05 oder 9:30 am</translation>
    </message>
    <message>
        <source>From frame</source>
        <translation>Von Bild</translation>
    </message>
    <message>
        <source>The same in frames of the take, counted from 0</source>
        <translation>Dasselbe in Bildern der Aufnahme, ab 0 gezählt</translation>
    </message>
    <message>
        <source>Begin at the playhead</source>
        <translation>An der Abspielposition beginnen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The film ends just before this moment. Clear it for the end of the take</source>
        <translation>Der Film endet unmittelbar vor diesem Moment. Leer lassen für das Ende der Aufnahme</translation>
    </message>
    <message>
        <source>To frame</source>
        <translation>Bis Bild</translation>
    </message>
    <message>
        <source>The first frame of the take that is left out</source>
        <translation>Das erste Bild der Aufnahme, das wegfällt</translation>
    </message>
    <message>
        <source>End at the playhead</source>
        <translation>An der Abspielposition enden</translation>
    </message>
</context>
<context>
    <name>troupe::FilmMonitor</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The first frame, and then the one that has just been drawn</source>
        <translation>Das erste Bild, danach das jeweils zuletzt gerenderte</translation>
    </message>
</context>
<context>
    <name>troupe::FilmViewFields</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>What the film is seen through</source>
        <translation>Aus welcher Sicht der Film entsteht</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Stockwerke</translation>
    </message>
    <message>
        <source>The floors above this one are cut away</source>
        <translation>Die Stockwerke über diesem werden ausgeblendet</translation>
    </message>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>F&amp;loors</source>
        <translation>Stock&amp;werke</translation>
    </message>
    <message>
        <source>The present view</source>
        <translation>Die aktuelle Ansicht</translation>
    </message>
    <message>
        <source>The film, with its cuts</source>
        <translation>Der Film mit seinen Schnitten</translation>
    </message>
    <message>
        <source>A map of the whole stage</source>
        <translation>Eine Karte der ganzen Bühne</translation>
    </message>
    <message>
        <source>As in the present view</source>
        <translation>Wie in der aktuellen Ansicht</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>Alle Stockwerke</translation>
    </message>
</context>
<context>
    <name>troupe::FilmWords</name>
    <message>
        <source>Finishing the film…</source>
        <translation>Der Film wird fertiggestellt…</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Bild %1 von %2</translation>
    </message>
    <message>
        <source>Frame %1 of %2, %3 left</source>
        <translation>Bild %1 von %2, noch %3</translation>
    </message>
    <message>
        <source>One frame of %1</source>
        <translation>Ein Bild in %1</translation>
    </message>
    <message>
        <source>%1 frames of %2 at %3 a second, %4 long</source>
        <translation>%1 Bilder in %2 bei %3 pro Sekunde, Länge %4</translation>
    </message>
</context>
<context>
    <name>troupe::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>troupe::FittingTool</name>
    <message>
        <source>A door goes in a wall. Click on one.</source>
        <translation>Eine Tür gehört in eine Wand. Klicken Sie auf eine.</translation>
    </message>
    <message>
        <source>This goes on a road. Click on one.</source>
        <translation>Dies gehört auf eine Straße. Klicken Sie auf eine.</translation>
    </message>
</context>
<context>
    <name>troupe::FormSession</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>A few words for whoever reads this next</source>
        <translation>Ein paar Worte für alle, die dies später lesen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Nothing was changed, because the script would have this mistake: %1</source>
        <translation>Nichts wurde geändert, weil das Skript sonst diesen Fehler hätte: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Deleting %1 would leave mistakes in: %2.</source>
        <translation>Das Löschen von %1 hinterließe Fehler in: %2.</translation>
    </message>
    <message>
        <source>Delete anyway</source>
        <translation>Trotzdem löschen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 überschreiben</translation>
    </message>
    <message>
        <source>Copies it into this scenario, where it can be changed for all who use it.</source>
        <translation>Kopiert es in dieses Szenario, wo es sich für alle ändern lässt, die es verwenden.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Die Szene ändern</translation>
    </message>
    <message>
        <source>as its role says</source>
        <translation>wie in der Rolle</translation>
    </message>
</context>
<context>
    <name>troupe::FormWords</name>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Other ways to say this</source>
        <translation>Andere Arten, dies anzugeben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>The scenario has nothing yet for this to be about.</source>
        <translation>Im Szenario gibt es noch nichts, worauf sich dies beziehen könnte.</translation>
    </message>
    <message>
        <source>A value of its own for</source>
        <translation>Ein eigener Wert für</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Hinzufügen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>The bundled files whose roles, props and actions the scene can use.</source>
        <translation>Die mitgelieferten Dateien, deren Rollen, Requisiten und Aktionen die Szene verwenden kann.</translation>
    </message>
    <message>
        <source>Keeps</source>
        <translation>Behält bei</translation>
    </message>
    <message>
        <source>These repeat what they did in the kept take.</source>
        <translation>Diese wiederholen, was sie in der beibehaltenen Aufnahme taten.</translation>
    </message>
    <message>
        <source>From the take</source>
        <translation>Aus der Aufnahme</translation>
    </message>
    <message>
        <source>The name of a take that is stored in the project.</source>
        <translation>Der Name einer Aufnahme, die im Projekt gespeichert ist.</translation>
    </message>
    <message>
        <source>Except</source>
        <translation>Außer</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>Except who reacts to</source>
        <translation>Außer wer reagiert auf</translation>
    </message>
    <message>
        <source>Whoever reacts to one of these events is simulated afresh.</source>
        <translation>Wer auf eines dieser Ereignisse reagiert, wird neu simuliert.</translation>
    </message>
    <message>
        <source>Rerolls</source>
        <translation>Neue Würfe</translation>
    </message>
    <message>
        <source>These draw their looks, their start and their choices afresh.</source>
        <translation>Für diese werden Aussehen, Start und Entscheidungen neu ausgelost.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Each whole number gives another.</source>
        <translation>Jede ganze Zahl ergibt einen anderen.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Holds when</source>
        <translation>Gilt, wenn</translation>
    </message>
    <message>
        <source>A kind of</source>
        <translation>Eine Art von</translation>
    </message>
    <message>
        <source>an actor with no body</source>
        <translation>Akteur ohne Körper</translation>
    </message>
    <message>
        <source>It inherits all that this role has.</source>
        <translation>Erbt alles, was diese Rolle hat.</translation>
    </message>
    <message>
        <source>Can be given to</source>
        <translation>Zuweisbar an</translation>
    </message>
    <message>
        <source>any person</source>
        <translation>jede Person</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Gemessen in</translation>
    </message>
    <message>
        <source>plain numbers</source>
        <translation>Zahlen ohne Einheit</translation>
    </message>
    <message>
        <source>It inherits the parameters, the performers and the clauses of this action.</source>
        <translation>Erbt die Parameter, Ausführenden und Angaben dieser Aktion.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>A role, a cast, a group or an individual.</source>
        <translation>Eine Rolle, eine Besetzung, eine Gruppe oder ein Individuum.</translation>
    </message>
    <message>
        <source>those who are given it</source>
        <translation>alle, denen es zugewiesen ist</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Or up to</source>
        <translation>Oder bis zu</translation>
    </message>
    <message>
        <source>With this, the number is drawn by chance.</source>
        <translation>Damit wird die Anzahl ausgelost.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>the usual</source>
        <translation>die übliche</translation>
    </message>
    <message>
        <source>What it is. Its looks, metrics and habits come from the role.</source>
        <translation>Was es ist. Aussehen, Kennwerte und Gewohnheiten kommen von der Rolle.</translation>
    </message>
    <message>
        <source>One set for each of</source>
        <translation>Je ein Satz für</translation>
    </message>
    <message>
        <source>So many come with each member of this role, cast or row of props.</source>
        <translation>So viele kommen mit jedem Mitglied dieser Rolle, Besetzung oder Requisitenreihe.</translation>
    </message>
    <message>
        <source>Who is called</source>
        <translation>Genannt</translation>
    </message>
    <message>
        <source>The name by which their routine can speak of the one that they came with.</source>
        <translation>Der Name, unter dem ihre Routine den kennt, mit dem sie gekommen sind.</translation>
    </message>
    <message>
        <source>Singled out of</source>
        <translation>Herausgelöst aus</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>East and north, in metres.</source>
        <translation>Ost und Nord, in Metern.</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>Erste bei</translation>
    </message>
    <message>
        <source>Last at</source>
        <translation>Letzte bei</translation>
    </message>
    <message>
        <source>Scattered in</source>
        <translation>Verteilt in</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>irgendwo</translation>
    </message>
    <message>
        <source>A place, or a point in metres.</source>
        <translation>Ein Ort oder ein Punkt in Metern.</translation>
    </message>
    <message>
        <source>Starts on</source>
        <translation>Beginnt auf</translation>
    </message>
    <message>
        <source>A path, a road, a vehicle or a prop.</source>
        <translation>Ein Weg, eine Straße, ein Fahrzeug oder eine Requisite.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>In degrees, anticlockwise from the east.</source>
        <translation>In Grad, von Osten gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Only while</source>
        <translation>Nur solange</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>Members come and go as this changes. Each of them is “it”.</source>
        <translation>Mitglieder kommen und gehen, wenn sich dies ändert. Jedes von ihnen heißt hier „it“.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Something that is given each time that it is used.</source>
        <translation>Etwas, das bei jeder Verwendung angegeben wird.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>If not given</source>
        <translation>Ohne Angabe</translation>
    </message>
    <message>
        <source>Parameter for several</source>
        <translation>Parameter für mehrere</translation>
    </message>
    <message>
        <source>It is given a role, a cast, a group or a row.</source>
        <translation>Er erhält eine Rolle, eine Besetzung, eine Gruppe oder eine Reihe.</translation>
    </message>
    <message>
        <source>Performed by</source>
        <translation>Ausgeführt von</translation>
    </message>
    <message>
        <source>Only actors of this role can do it.</source>
        <translation>Nur Akteure dieser Rolle können es tun.</translation>
    </message>
    <message>
        <source>Named performer</source>
        <translation>Benannter Ausführender</translation>
    </message>
    <message>
        <source>One of several who do it together. The first is whoever starts it.</source>
        <translation>Einer von mehreren, die es gemeinsam tun. Der erste ist, wer damit beginnt.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A few words for whoever reads this next</source>
        <translation>Ein paar Worte für alle, die dies später lesen</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>60 s</source>
        <translation>60 s</translation>
    </message>
    <message>
        <source>In s, min, h or days.</source>
        <translation>In s, min, h oder days.</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>no date or time</source>
        <translation>ohne Datum und Uhrzeit</translation>
    </message>
    <message>
        <source>A date, a time of day or both, as in 2026-05-04 08:00.</source>
        <translation>Ein Datum, eine Uhrzeit oder beides, etwa 2026-05-04 08:00.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>Simulated before time zero, and not recorded. In s, min or h.</source>
        <translation>Wird vor der Zeit null simuliert und nicht aufgezeichnet. In s, min oder h.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same take.</source>
        <translation>Derselbe Startwert ergibt dieselbe Aufnahme.</translation>
    </message>
    <message>
        <source>Ends once everybody has come and gone</source>
        <translation>Endet, sobald alle gekommen und gegangen sind</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Traffic keeps</source>
        <translation>Verkehr fährt</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Quellenangabe</translation>
    </message>
    <message>
        <source>Whom the scene owes something to, such as the makers of its map.</source>
        <translation>Wem die Szene etwas verdankt, etwa den Urhebern ihrer Karte.</translation>
    </message>
    <message>
        <source>Priority of</source>
        <translation>Priorität von</translation>
    </message>
    <message>
        <source>Of two things that an actor wants, the higher is done.</source>
        <translation>Will ein Akteur zweierlei, geht das mit der höheren Priorität vor.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>A name such as Europe/Berlin.</source>
        <translation>Ein Name wie Europe/Berlin.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>no range</source>
        <translation>kein Bereich</translation>
    </message>
    <message>
        <source>With a range, the setting has a slider.</source>
        <translation>Mit einem Bereich erhält die Einstellung einen Schieberegler.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>With choices, the setting has a drop-down.</source>
        <translation>Mit einer Auswahl erhält die Einstellung eine Klappliste.</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Ergibt</translation>
    </message>
    <message>
        <source>Usual weight</source>
        <translation>Übliches Gewicht</translation>
    </message>
    <message>
        <source>one</source>
        <translation>eins</translation>
    </message>
    <message>
        <source>A behaviour can give it another.</source>
        <translation>Ein Verhalten kann ein anderes festlegen.</translation>
    </message>
    <message>
        <source>Each second</source>
        <translation>Je Sekunde</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>What every second costs anybody, whatever they do.</source>
        <translation>Was jede Sekunde einen Akteur kostet, gleich was er tut.</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>der Name</translation>
    </message>
    <message>
        <source>Holds both ways</source>
        <translation>Gilt in beide Richtungen</translation>
    </message>
    <message>
        <source>Holds for</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Holds for a share</source>
        <translation>Gilt für einen Anteil</translation>
    </message>
    <message>
        <source>In per cent.</source>
        <translation>In Prozent.</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Formerly called</source>
        <translation>Früherer Name</translation>
    </message>
    <message>
        <source>The earlier name, whose draws of chance and tracks it keeps.</source>
        <translation>Der frühere Name, dessen Auslosungen und Spuren erhalten bleiben.</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>no arrivals</source>
        <translation>keine Ankünfte</translation>
    </message>
    <message>
        <source>How many come on average.</source>
        <translation>Wie viele im Mittel kommen.</translation>
    </message>
    <message>
        <source>Per</source>
        <translation>Pro</translation>
    </message>
    <message>
        <source>Regularly, every</source>
        <translation>Regelmäßig, alle</translation>
    </message>
    <message>
        <source>In s, min or h.</source>
        <translation>In s, min oder h.</translation>
    </message>
    <message>
        <source>By timetable</source>
        <translation>Nach Fahrplan</translation>
    </message>
    <message>
        <source>Times from the start, such as 90 s, or of the day, such as 8:00 am.</source>
        <translation>Zeiten ab Beginn wie 90 s oder Uhrzeiten wie 8:00.</translation>
    </message>
    <message>
        <source>With an event, after</source>
        <translation>Bei Ereignis, nach</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>In batches of</source>
        <translation>In Schüben von</translation>
    </message>
    <message>
        <source>Not before</source>
        <translation>Nicht vor</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>dem Beginn</translation>
    </message>
    <message>
        <source>From the start, such as 90 s, or a time of day, such as 8:00 am.</source>
        <translation>Ab Beginn, etwa 90 s, oder eine Uhrzeit wie 8:00.</translation>
    </message>
    <message>
        <source>Counted from</source>
        <translation>Gezählt ab</translation>
    </message>
    <message>
        <source>Not after</source>
        <translation>Nicht nach</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>dem Ende</translation>
    </message>
    <message>
        <source>From the start, such as 5 min, or a time of day, such as 9:00 am.</source>
        <translation>Ab Beginn, etwa 5 min, oder eine Uhrzeit wie 9:00.</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>How many come in all.</source>
        <translation>Wie viele insgesamt kommen.</translation>
    </message>
    <message>
        <source>Enters at</source>
        <translation>Tritt auf um</translation>
    </message>
    <message>
        <source>is there from the start</source>
        <translation>ist von Anfang an da</translation>
    </message>
    <message>
        <source>From the start, such as 90 s or 0 to 2 min, or a time of day, such as 8:00 am.</source>
        <translation>Ab Beginn, etwa 90 s oder 0 to 2 min, oder eine Uhrzeit wie 8:00.</translation>
    </message>
    <message>
        <source>Enters after</source>
        <translation>Tritt auf nach</translation>
    </message>
    <message>
        <source>Leaves after</source>
        <translation>Geht nach</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>How long each stays, in s, min or h.</source>
        <translation>Wie lange jeder bleibt, in s, min oder h.</translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation>Geht über</translation>
    </message>
    <message>
        <source>the nearest exit</source>
        <translation>den nächsten Ausgang</translation>
    </message>
    <message>
        <source>Leaves at</source>
        <translation>Geht um</translation>
    </message>
    <message>
        <source>From the start, such as 20 min, or a time of day, such as 5:00 pm.</source>
        <translation>Ab Beginn, etwa 20 min, oder eine Uhrzeit wie 17:00.</translation>
    </message>
    <message>
        <source>Whoever leaves is replaced</source>
        <translation>Wer geht, wird ersetzt</translation>
    </message>
    <message>
        <source>Replacements start in</source>
        <translation>Ersatz beginnt in</translation>
    </message>
    <message>
        <source>the same place</source>
        <translation>demselben Ort</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>What they do when nothing else calls for them.</source>
        <translation>Was sie tun, wenn nichts anderes ansteht.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Share with traits</source>
        <translation>Anteil mit Eigenschaften</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Kennwert</translation>
    </message>
    <message>
        <source>Something that each of this role has a value of.</source>
        <translation>Etwas, wofür jeder mit dieser Rolle einen Wert hat.</translation>
    </message>
    <message>
        <source>as its value</source>
        <translation>wie sein Wert</translation>
    </message>
    <message>
        <source>Starts as</source>
        <translation>Anfangswert</translation>
    </message>
    <message>
        <source>Worked-out metric</source>
        <translation>Berechneter Kennwert</translation>
    </message>
    <message>
        <source>It is worked out whenever it is read.</source>
        <translation>Er wird bei jedem Lesen berechnet.</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Ist</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Grundfläche</translation>
    </message>
    <message>
        <source>What people walk round. Its length, in m or cm.</source>
        <translation>Worum Personen herumgehen. Die Länge, in m oder cm.</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>as long</source>
        <translation>wie die Länge</translation>
    </message>
    <message>
        <source>In m or cm.</source>
        <translation>In m oder cm.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Fasst</translation>
    </message>
    <message>
        <source>How many can ride on it or claim it.</source>
        <translation>Wie viele mitfahren oder es belegen können.</translation>
    </message>
    <message>
        <source>Seat at</source>
        <translation>Sitz bei</translation>
    </message>
    <message>
        <source>Forward, left and up from its middle, in metres.</source>
        <translation>Von der Mitte nach vorn, links und oben, in Metern.</translation>
    </message>
    <message>
        <source>Posture</source>
        <translation>Haltung</translation>
    </message>
    <message>
        <source>Doors at</source>
        <translation>Türen bei</translation>
    </message>
    <message>
        <source>Forward and left from its middle, in metres.</source>
        <translation>Von der Mitte nach vorn und links, in Metern.</translation>
    </message>
    <message>
        <source>Can be carried or pushed</source>
        <translation>Lässt sich tragen oder schieben</translation>
    </message>
    <message>
        <source>Held at</source>
        <translation>Gehalten bei</translation>
    </message>
    <message>
        <source>its middle</source>
        <translation>der Mitte</translation>
    </message>
    <message>
        <source>Walks only on</source>
        <translation>Geht nur auf</translation>
    </message>
    <message>
        <source>Part of its model</source>
        <translation>Teil des Modells</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Length, width and height, in metres.</source>
        <translation>Länge, Breite und Höhe, in Metern.</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Gedreht</translation>
    </message>
    <message>
        <source>About the three axes, in degrees.</source>
        <translation>Um die drei Achsen, in Grad.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>the prop’s own</source>
        <translation>die der Requisite</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>Modelldatei</translation>
    </message>
    <message>
        <source>A glTF file that is stored in the project.</source>
        <translation>Eine glTF-Datei, die im Projekt gespeichert ist.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>In degrees.</source>
        <translation>In Grad.</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>Versetzt um</translation>
    </message>
    <message>
        <source>Forward, left and up, in metres.</source>
        <translation>Nach vorn, links und oben, in Metern.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>With several rows, the first and the last are opposite corners.</source>
        <translation>Bei mehreren Reihen sind die erste und die letzte gegenüberliegende Ecken.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>What the timeline and Why call it. A parameter in braces, such as {target}, is filled in.</source>
        <translation>Wie es in der Zeitleiste und unter „Warum“ heißt. Ein Parameter in Klammern wie {target} wird eingesetzt.</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Gezeigt als</translation>
    </message>
    <message>
        <source>Its colour on the timeline.</source>
        <translation>Die Farbe in der Zeitleiste.</translation>
    </message>
    <message>
        <source>Claims</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>It takes all of these for itself, or fails.</source>
        <translation>Belegt all diese für sich oder scheitert.</translation>
    </message>
    <message>
        <source>Keeps hold when interrupted</source>
        <translation>Bleibt bei Unterbrechung belegt</translation>
    </message>
    <message>
        <source>Uses a free one, called</source>
        <translation>Nutzt ein freies, genannt</translation>
    </message>
    <message>
        <source>It claims the nearest that is free.</source>
        <translation>Belegt das nächste, das frei ist.</translation>
    </message>
    <message>
        <source>In</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Waits at most</source>
        <translation>Wartet höchstens</translation>
    </message>
    <message>
        <source>2 min</source>
        <translation>2 min</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>Nur wo</translation>
    </message>
    <message>
        <source>Queues for one, called</source>
        <translation>Steht an für eines, genannt</translation>
    </message>
    <message>
        <source>It starts at the head of the quickest queue.</source>
        <translation>Beginnt am Kopf der schnellsten Schlange.</translation>
    </message>
    <message>
        <source>any time</source>
        <translation>beliebig lange</translation>
    </message>
    <message>
        <source>The performers meet first</source>
        <translation>Die Ausführenden treffen sich zuerst</translation>
    </message>
    <message>
        <source>Meet at</source>
        <translation>Treffpunkt</translation>
    </message>
    <message>
        <source>each other</source>
        <translation>beieinander</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Im Umkreis von</translation>
    </message>
    <message>
        <source>Waits for the others</source>
        <translation>Wartet auf die anderen</translation>
    </message>
    <message>
        <source>How long the other performers may take to come. In s, min or h.</source>
        <translation>Wie lange die anderen Ausführenden brauchen dürfen. In s, min oder h.</translation>
    </message>
    <message>
        <source>Makes sure that</source>
        <translation>Stellt sicher</translation>
    </message>
    <message>
        <source>If this is not so yet, the steps below are taken first.</source>
        <translation>Gilt dies noch nicht, kommen zuerst die Schritte darunter.</translation>
    </message>
    <message>
        <source>By doing</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>Requires that</source>
        <translation>Setzt voraus</translation>
    </message>
    <message>
        <source>The action fails unless this is so.</source>
        <translation>Die Aktion scheitert, wenn dies nicht gilt.</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Tut</translation>
    </message>
    <message>
        <source>Steps of one performer</source>
        <translation>Schritte eines Ausführenden</translation>
    </message>
    <message>
        <source>Then takes</source>
        <translation>Dauert dann</translation>
    </message>
    <message>
        <source>no more time</source>
        <translation>keine weitere Zeit</translation>
    </message>
    <message>
        <source>How long it lasts after its steps. In s, min or h, or a range such as 5 to 10 s.</source>
        <translation>Wie lange sie nach ihren Schritten dauert. In s, min oder h, oder ein Bereich wie 5 to 10 s.</translation>
    </message>
    <message>
        <source>Gesture</source>
        <translation>Geste</translation>
    </message>
    <message>
        <source>What the body is seen to do meanwhile.</source>
        <translation>Was der Körper währenddessen sichtbar tut.</translation>
    </message>
    <message>
        <source>While it lasts</source>
        <translation>Solange sie dauert</translation>
    </message>
    <message>
        <source>These changes are undone when it ends.</source>
        <translation>Diese Änderungen werden am Ende zurückgenommen.</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>What the actor, or somebody else, is charged. Choices and plans weigh this.</source>
        <translation>Was dem Akteur oder jemand anderem berechnet wird. Entscheidungen und Pläne wägen dies ab.</translation>
    </message>
    <message>
        <source>During</source>
        <translation>Während</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>For that time</source>
        <translation>Für diese Zeit</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Costs each second, when</source>
        <translation>Kostet je Sekunde, wenn</translation>
    </message>
    <message>
        <source>Costs on doing</source>
        <translation>Kostet beim Ausführen von</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>irgendetwas</translation>
    </message>
    <message>
        <source>Ignores</source>
        <translation>Missachtet</translation>
    </message>
    <message>
        <source>For a story, would ignore</source>
        <translation>Missachtet für eine Geschichte</translation>
    </message>
    <message>
        <source>Never enters</source>
        <translation>Betritt nie</translation>
    </message>
    <message>
        <source>anywhere there</source>
        <translation>überall dort</translation>
    </message>
    <message>
        <source>Never does</source>
        <translation>Tut nie</translation>
    </message>
    <message>
        <source>Avoids</source>
        <translation>Meidet</translation>
    </message>
    <message>
        <source>A metre counts as</source>
        <translation>Ein Meter zählt wie</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>Must see</source>
        <translation>Muss sehen</translation>
    </message>
    <message>
        <source>It knows of these only by seeing them.</source>
        <translation>Weiß davon nur durch eigenes Sehen.</translation>
    </message>
    <message>
        <source>Forgets after</source>
        <translation>Vergisst nach</translation>
    </message>
    <message>
        <source>Obeys</source>
        <translation>Hält sich an</translation>
    </message>
    <message>
        <source>no set time</source>
        <translation>keine feste Zeit</translation>
    </message>
    <message>
        <source>After an event, by</source>
        <translation>Nach Ereignis, um</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>does not recur</source>
        <translation>kehrt nicht wieder</translation>
    </message>
    <message>
        <source>On seeing one, called</source>
        <translation>Sieht eines, genannt</translation>
    </message>
    <message>
        <source>Whom or what</source>
        <translation>Wen oder was</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Beschäftigt mit</translation>
    </message>
    <message>
        <source>any distance</source>
        <translation>beliebig weit</translation>
    </message>
    <message>
        <source>On hearing one, called</source>
        <translation>Hört eines, genannt</translation>
    </message>
    <message>
        <source>On the event</source>
        <translation>Beim Ereignis</translation>
    </message>
    <message>
        <source>no condition</source>
        <translation>keine Bedingung</translation>
    </message>
    <message>
        <source>When two touch: one</source>
        <translation>Bei Berührung: das eine</translation>
    </message>
    <message>
        <source>Outlines within 10 cm touch. A person touches a place by being in it.</source>
        <translation>Umrisse berühren sich ab 10 cm Abstand. Eine Person berührt einen Ort, wenn sie darin ist.</translation>
    </message>
    <message>
        <source>Who is any</source>
        <translation>Von der Art</translation>
    </message>
    <message>
        <source>And the other</source>
        <translation>Und das andere</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Weist an</translation>
    </message>
    <message>
        <source>An actor, a cast, a group, or somebody who is found at that moment.</source>
        <translation>Ein Akteur, eine Besetzung, eine Gruppe oder jemand, der in dem Moment gefunden wird.</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Zu tun</translation>
    </message>
    <message>
        <source>Has somebody be there</source>
        <translation>Lässt jemanden da sein</translation>
    </message>
    <message>
        <source>They set off in time to be there at the cue’s time.</source>
        <translation>Sie brechen rechtzeitig auf, um zur Zeit des Stichworts dort zu sein.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Announces</source>
        <translation>Verkündet</translation>
    </message>
    <message>
        <source>Decides by a network</source>
        <translation>Entscheidet nach einem Netz</translation>
    </message>
    <message>
        <source>After a delay of</source>
        <translation>Verzögert um</translation>
    </message>
    <message>
        <source>no delay</source>
        <translation>ohne Verzögerung</translation>
    </message>
    <message>
        <source>In s or min, or a range such as 0.5 to 2 s.</source>
        <translation>In s oder min, oder ein Bereich wie 0.5 to 2 s.</translation>
    </message>
    <message>
        <source>Not again for</source>
        <translation>Erst wieder nach</translation>
    </message>
    <message>
        <source>Only the nearest who is free answers</source>
        <translation>Nur wer frei und am nächsten ist, reagiert</translation>
    </message>
    <message>
        <source>Heard in</source>
        <translation>Hörbar in</translation>
    </message>
    <message>
        <source>noticed everywhere</source>
        <translation>überall bemerkt</translation>
    </message>
    <message>
        <source>Who notices it. Otherwise everybody does.</source>
        <translation>Wer es bemerkt. Ohne Angabe alle.</translation>
    </message>
    <message>
        <source>Heard within</source>
        <translation>Hörbar bis</translation>
    </message>
    <message>
        <source>In m.</source>
        <translation>In m.</translation>
    </message>
    <message>
        <source>Seen within</source>
        <translation>Sichtbar bis</translation>
    </message>
    <message>
        <source>In m. Buildings and high walls block the view.</source>
        <translation>In m. Gebäude und hohe Wände versperren die Sicht.</translation>
    </message>
    <message>
        <source>Wants that</source>
        <translation>Will erreichen</translation>
    </message>
    <message>
        <source>Secondary: it gives way to other goals</source>
        <translation>Nachrangig: weicht anderen Zielen</translation>
    </message>
    <message>
        <source>Rises by</source>
        <translation>Steigt um</translation>
    </message>
    <message>
        <source>does not rise</source>
        <translation>steigt nicht</translation>
    </message>
    <message>
        <source>0%</source>
        <translation>0%</translation>
    </message>
    <message>
        <source>Felt at</source>
        <translation>Spürbar ab</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>Urgent at</source>
        <translation>Dringend ab</translation>
    </message>
    <message>
        <source>90%</source>
        <translation>90%</translation>
    </message>
    <message>
        <source>Met by</source>
        <translation>Gestillt durch</translation>
    </message>
    <message>
        <source>Lowers it by</source>
        <translation>Senkt es um</translation>
    </message>
    <message>
        <source>100%</source>
        <translation>100%</translation>
    </message>
    <message>
        <source>Allowing</source>
        <translation>Eingeplant</translation>
    </message>
    <message>
        <source>How long it is expected to take, in s, min or h.</source>
        <translation>Wie lange es voraussichtlich dauert, in s, min oder h.</translation>
    </message>
    <message>
        <source>Right of way</source>
        <translation>Vorfahrt</translation>
    </message>
    <message>
        <source>Without lights, the higher number goes first. It is 1 unless given.</source>
        <translation>Ohne Ampel fährt die höhere Zahl zuerst. Ohne Angabe gilt 1.</translation>
    </message>
    <message>
        <source>Of two things that an actor wants, the higher is done. A routine has 30, a reaction 70 and a cue 90.</source>
        <translation>Will ein Akteur zweierlei, geht das Höhere vor. Eine Routine hat 30, eine Reaktion 70 und ein Stichwort 90.</translation>
    </message>
    <message>
        <source>What it interrupts is given up</source>
        <translation>Was sie unterbricht, wird aufgegeben</translation>
    </message>
    <message>
        <source>Keeps low</source>
        <translation>Hält niedrig</translation>
    </message>
    <message>
        <source>Moves by</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Using</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>The actions that plans may be made of.</source>
        <translation>Die Aktionen, aus denen Pläne bestehen dürfen.</translation>
    </message>
    <message>
        <source>Meanwhile</source>
        <translation>Währenddessen</translation>
    </message>
    <message>
        <source>What the actor does while it is best to stay put.</source>
        <translation>Was der Akteur tut, solange Abwarten das Beste ist.</translation>
    </message>
    <message>
        <source>Each plans alone, even if the goal is shared</source>
        <translation>Jeder plant allein, auch bei gemeinsamem Ziel</translation>
    </message>
    <message>
        <source>It must hold all the time, not just once</source>
        <translation>Es muss durchgehend gelten, nicht nur einmal</translation>
    </message>
    <message>
        <source>At a moment</source>
        <translation>Zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>eine Sekunde</translation>
    </message>
    <message>
        <source>In s.</source>
        <translation>In s.</translation>
    </message>
    <message>
        <source>By a deadline</source>
        <translation>Bis zu einer Frist</translation>
    </message>
    <message>
        <source>No sooner than</source>
        <translation>Frühestens</translation>
    </message>
    <message>
        <source>No later than</source>
        <translation>Spätestens</translation>
    </message>
    <message>
        <source>At any time</source>
        <translation>Irgendwann</translation>
    </message>
    <message>
        <source>May slow rivals by</source>
        <translation>Darf Rivalen bremsen um</translation>
    </message>
    <message>
        <source>May shorten sight by</source>
        <translation>Darf Sicht verkürzen um</translation>
    </message>
    <message>
        <source>May break traffic rules</source>
        <translation>Darf Verkehrsregeln brechen</translation>
    </message>
    <message>
        <source>May be late by</source>
        <translation>Darf sich verspäten um</translation>
    </message>
    <message>
        <source>In s or min.</source>
        <translation>In s oder min.</translation>
    </message>
    <message>
        <source>Every week on</source>
        <translation>Jede Woche am</translation>
    </message>
    <message>
        <source>A time of day, such as 9:00.</source>
        <translation>Eine Uhrzeit wie 9:00.</translation>
    </message>
    <message>
        <source>A time of day, such as 10:00.</source>
        <translation>Eine Uhrzeit wie 10:00.</translation>
    </message>
    <message>
        <source>Once, on</source>
        <translation>Einmal, am</translation>
    </message>
    <message>
        <source>A date and a time, such as 2026-05-04 09:00.</source>
        <translation>Datum und Uhrzeit, etwa 2026-05-04 09:00.</translation>
    </message>
    <message>
        <source>no end</source>
        <translation>kein Ende</translation>
    </message>
    <message>
        <source>A time of day, with or without a date.</source>
        <translation>Eine Uhrzeit, mit oder ohne Datum.</translation>
    </message>
    <message>
        <source>On arriving</source>
        <translation>Bei Ankunft</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>A rule as calendars write it, such as FREQ=WEEKLY.</source>
        <translation>Eine Regel, wie Kalender sie schreiben, etwa FREQ=WEEKLY.</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Erster Tag</translation>
    </message>
    <message>
        <source>A date, such as 2026-05-04.</source>
        <translation>Ein Datum wie 2026-05-04.</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>A date, such as 2026-12-31.</source>
        <translation>Ein Datum wie 2026-12-31.</translation>
    </message>
    <message>
        <source>Except on</source>
        <translation>Außer am</translation>
    </message>
    <message>
        <source>that day only</source>
        <translation>nur dieser Tag</translation>
    </message>
    <message>
        <source>A date.</source>
        <translation>Ein Datum.</translation>
    </message>
    <message>
        <source>Also on</source>
        <translation>Auch am</translation>
    </message>
    <message>
        <source>the usual end</source>
        <translation>das übliche Ende</translation>
    </message>
    <message>
        <source>A time of day.</source>
        <translation>Eine Uhrzeit.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>noch keine</translation>
    </message>
    <message>
        <source>Corners are east and north, in metres.</source>
        <translation>Ecken sind Ost und Nord, in Metern.</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>It cuts the area before it.</source>
        <translation>Wird aus der Fläche davor ausgeschnitten.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Points are east and north, in metres.</source>
        <translation>Punkte sind Ost und Nord, in Metern.</translation>
    </message>
    <message>
        <source>nowhere yet</source>
        <translation>noch nirgends</translation>
    </message>
    <message>
        <source>Starts on level</source>
        <translation>Von Ebene</translation>
    </message>
    <message>
        <source>the ground</source>
        <translation>Bodenebene</translation>
    </message>
    <message>
        <source>Ends on level</source>
        <translation>Zu Ebene</translation>
    </message>
    <message>
        <source>Picture file</source>
        <translation>Bilddatei</translation>
    </message>
    <message>
        <source>A picture that is stored in the project.</source>
        <translation>Ein Bild, das im Projekt gespeichert ist.</translation>
    </message>
    <message>
        <source>Lower left corner</source>
        <translation>Ecke links unten</translation>
    </message>
    <message>
        <source>(0, 0)</source>
        <translation>(0, 0)</translation>
    </message>
    <message>
        <source>It lies over the nearest road. East and north, in metres.</source>
        <translation>Liegt über der nächsten Straße. Ost und Nord, in Metern.</translation>
    </message>
    <message>
        <source>Stands at</source>
        <translation>Steht bei</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Above the ground, in m.</source>
        <translation>Über dem Boden, in m.</translation>
    </message>
    <message>
        <source>Looks at</source>
        <translation>Blickt auf</translation>
    </message>
    <message>
        <source>nothing yet</source>
        <translation>noch nichts</translation>
    </message>
    <message>
        <source>At a height of</source>
        <translation>In der Höhe</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>The focal length in mm. 24 mm is wide and 85 mm is close.</source>
        <translation>Die Brennweite in mm. 24 mm ist weit, 85 mm ist nah.</translation>
    </message>
    <message>
        <source>Key at</source>
        <translation>Keyframe bei</translation>
    </message>
    <message>
        <source>From the start of the run, in s. The camera moves smoothly from key to key.</source>
        <translation>Ab Beginn des Laufs, in s. Die Kamera gleitet von Keyframe zu Keyframe.</translation>
    </message>
    <message>
        <source>Turns to follow</source>
        <translation>Schwenkt mit</translation>
    </message>
    <message>
        <source>It stays where it is, and keeps this actor in the middle.</source>
        <translation>Sie bleibt stehen und hält diesen Akteur in der Bildmitte.</translation>
    </message>
    <message>
        <source>Travels with</source>
        <translation>Fährt mit</translation>
    </message>
    <message>
        <source>It moves along with this actor.</source>
        <translation>Sie bewegt sich mit diesem Akteur.</translation>
    </message>
    <message>
        <source>Cut to it at</source>
        <translation>Schnitt bei</translation>
    </message>
    <message>
        <source>From this time on, in s, the film shows this camera.</source>
        <translation>Ab dieser Zeit, in s, zeigt der Film diese Kamera.</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Belag</translation>
    </message>
    <message>
        <source>paving</source>
        <translation>Pflaster</translation>
    </message>
    <message>
        <source>Nobody walks on water.</source>
        <translation>Auf Wasser geht niemand.</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>Bodenhöhe</translation>
    </message>
    <message>
        <source>the ground’s</source>
        <translation>die des Bodens</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>In cm or m.</source>
        <translation>In cm oder m.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>gar nicht</translation>
    </message>
    <message>
        <source>In degrees, anticlockwise.</source>
        <translation>In Grad, gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Facade</source>
        <translation>Fassade</translation>
    </message>
    <message>
        <source>homes</source>
        <translation>Wohnungen</translation>
    </message>
    <message>
        <source>Walls round it</source>
        <translation>Wände ringsum</translation>
    </message>
    <message>
        <source>Their height, in m.</source>
        <translation>Ihre Höhe, in m.</translation>
    </message>
    <message>
        <source>Has rails</source>
        <translation>Hat Schienen</translation>
    </message>
    <message>
        <source>Speed going up</source>
        <translation>Tempo aufwärts</translation>
    </message>
    <message>
        <source>The share of their speed that people keep, in per cent.</source>
        <translation>Der Anteil ihres Tempos, den Personen behalten, in Prozent.</translation>
    </message>
    <message>
        <source>Speed going down</source>
        <translation>Tempo abwärts</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Each way, unless another number is given for those against the line.</source>
        <translation>Je Richtung, sofern für die Gegenrichtung keine andere Zahl angegeben ist.</translation>
    </message>
    <message>
        <source>Lanes against</source>
        <translation>Gegenspuren</translation>
    </message>
    <message>
        <source>as many</source>
        <translation>ebenso viele</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Einbahnstraße</translation>
    </message>
    <message>
        <source>Lane width</source>
        <translation>Spurbreite</translation>
    </message>
    <message>
        <source>3.25 m</source>
        <translation>3.25 m</translation>
    </message>
    <message>
        <source>Sidewalk</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>2.5 m</source>
        <translation>2.5 m</translation>
    </message>
    <message>
        <source>Its width on each side, in m.</source>
        <translation>Die Breite auf jeder Seite, in m.</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>50 km/h</source>
        <translation>50 km/h</translation>
    </message>
    <message>
        <source>In km/h or mph.</source>
        <translation>In km/h oder mph.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>East, m</source>
        <translation>Ost, m</translation>
    </message>
    <message>
        <source>North, m</source>
        <translation>Nord, m</translation>
    </message>
    <message>
        <source>+ Point</source>
        <translation>+ Punkt</translation>
    </message>
    <message>
        <source>Shows or hides the table of points.</source>
        <translation>Blendet die Tabelle der Punkte ein oder aus.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 corners</source>
        <translation>%1 Ecken</translation>
    </message>
    <message>
        <source>This cannot be left empty.</source>
        <translation>Dies darf nicht leer bleiben.</translation>
    </message>
    <message>
        <source>Write a date as 2026-05-04, a time as 8:00, or one after the other.</source>
        <translation>Schreiben Sie ein Datum als 2026-05-04, eine Uhrzeit als 8:00, oder beides nacheinander.</translation>
    </message>
    <message>
        <source>“%1” cannot be used here.</source>
        <translation>„%1“ lässt sich hier nicht verwenden.</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>+ Another</source>
        <translation>+ Weiteres</translation>
    </message>
    <message>
        <source>Change the libraries</source>
        <translation>Bibliotheken ändern</translation>
    </message>
    <message>
        <source>nobody; it is a subtree</source>
        <translation>niemanden; ein Teilbaum</translation>
    </message>
    <message>
        <source>A subtree for</source>
        <translation>Teilbaum für</translation>
    </message>
    <message>
        <source>The role whose trees can use it, if it is for nobody by itself.</source>
        <translation>Die Rolle, deren Bäume ihn nutzen können, wenn er selbst für niemanden gilt.</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Startet in</translation>
    </message>
    <message>
        <source>the first state</source>
        <translation>dem ersten Zustand</translation>
    </message>
    <message>
        <source>Does not start over when it has ended</source>
        <translation>Beginnt am Ende nicht von vorn</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Wechselt zu</translation>
    </message>
    <message>
        <source>It is looked at ten times a second.</source>
        <translation>Wird zehnmal pro Sekunde geprüft.</translation>
    </message>
    <message>
        <source>How long it has been in the state. In s or min, or a range such as 2 to 5 s.</source>
        <translation>Wie lange der Zustand schon dauert. In s oder min, oder ein Bereich wie „2 to 5 s“.</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>On the way</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Between leaving the one state and entering the other.</source>
        <translation>Zwischen dem Verlassen des einen Zustands und dem Betreten des anderen.</translation>
    </message>
    <message>
        <source>It succeeds when these are done, and fails if one of them does.</source>
        <translation>Gelingt, wenn diese erledigt sind, und scheitert, wenn einer davon scheitert.</translation>
    </message>
    <message>
        <source>Succeeds if</source>
        <translation>Gelingt, wenn</translation>
    </message>
    <message>
        <source>Waits until</source>
        <translation>Wartet, bis</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>In s or min, or a range such as 2 to 5 s.</source>
        <translation>In s oder min, oder ein Bereich wie „2 to 5 s“.</translation>
    </message>
    <message>
        <source>Follows the tree</source>
        <translation>Folgt dem Baum</translation>
    </message>
    <message>
        <source>Ends as soon as any branch has</source>
        <translation>Endet, sobald ein Zweig endet</translation>
    </message>
    <message>
        <source>Begins only when</source>
        <translation>Beginnt nur, wenn</translation>
    </message>
    <message>
        <source>Below a selector, it breaks in on a lower branch when this comes true.</source>
        <translation>Unter einem Selektor unterbricht es einen nachrangigen Zweig, sobald dies wahr wird.</translation>
    </message>
    <message>
        <source>Runs only while</source>
        <translation>Läuft nur, solange</translation>
    </message>
    <message>
        <source>It is broken off, and fails, as soon as this is false. Below a selector, it also breaks in on a lower branch when this comes true.</source>
        <translation>Es wird abgebrochen und scheitert, sobald dies falsch ist. Unter einem Selektor unterbricht es außerdem einen nachrangigen Zweig, sobald dies wahr wird.</translation>
    </message>
    <message>
        <source>Repeats so often</source>
        <translation>Wiederholt so oft</translation>
    </message>
    <message>
        <source>It fails as soon as one round does.</source>
        <translation>Es scheitert, sobald eine Runde scheitert.</translation>
    </message>
    <message>
        <source>Repeats until it</source>
        <translation>Wiederholt, bis es</translation>
    </message>
    <message>
        <source>Repeats forever</source>
        <translation>Wiederholt endlos</translation>
    </message>
    <message>
        <source>Until a guard, a time limit or a higher branch breaks it off.</source>
        <translation>Bis eine Bedingung, ein Zeitlimit oder ein vorrangiger Zweig es abbricht.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>It is broken off, and fails, after this long.</source>
        <translation>Nach dieser Zeit wird es abgebrochen und scheitert.</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Sperrzeit</translation>
    </message>
    <message>
        <source>Once it has run, it fails for this long.</source>
        <translation>Nach einem Durchlauf scheitert es für diese Zeit.</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>A success counts as a failure, and a failure as a success.</source>
        <translation>Ein Erfolg zählt als Fehlschlag und ein Fehlschlag als Erfolg.</translation>
    </message>
    <message>
        <source>Always succeeds</source>
        <translation>Gelingt immer</translation>
    </message>
    <message>
        <source>Once it has begun, a failure counts as a success.</source>
        <translation>Sobald es begonnen hat, zählt ein Fehlschlag als Erfolg.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Below a random choice, how likely it is to be picked. The others count 1.</source>
        <translation>Wie wahrscheinlich es unter einer Zufallswahl gewählt wird. Die anderen zählen 1.</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>Beim Betreten</translation>
    </message>
    <message>
        <source>These are finished before any transition is looked at.</source>
        <translation>Diese werden beendet, bevor ein Übergang geprüft wird.</translation>
    </message>
    <message>
        <source>While in it</source>
        <translation>Währenddessen</translation>
    </message>
    <message>
        <source>These are taken once, and are broken off by a transition.</source>
        <translation>Diese werden einmal ausgeführt; ein Übergang bricht sie ab.</translation>
    </message>
    <message>
        <source>On leaving</source>
        <translation>Beim Verlassen</translation>
    </message>
    <message>
        <source>These are finished before the next state is entered.</source>
        <translation>Diese werden beendet, bevor der nächste Zustand betreten wird.</translation>
    </message>
    <message>
        <source>These are finished before anything else is looked at.</source>
        <translation>Diese werden beendet, bevor etwas anderes geprüft wird.</translation>
    </message>
    <message>
        <source>These are taken however it ends, even if it is broken off.</source>
        <translation>Diese werden bei jedem Ende ausgeführt, auch bei einem Abbruch.</translation>
    </message>
    <message>
        <source>Runs the motor</source>
        <translation>Betreibt den Motor</translation>
    </message>
    <message>
        <source>For as long as this is active.</source>
        <translation>Solange dies aktiv ist.</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A few words for whoever reads this next.</source>
        <translation>Ein paar Worte für die Nächsten, die dies lesen.</translation>
    </message>
    <message>
        <source>Steers</source>
        <translation>Steuert</translation>
    </message>
    <message>
        <source>Only this actor feels the keys.</source>
        <translation>Nur auf diesen Akteur wirken die Tasten.</translation>
    </message>
    <message>
        <source>From the start of the run, in s.</source>
        <translation>Ab Beginn des Laufs, in s.</translation>
    </message>
    <message>
        <source>Spoken by</source>
        <translation>Gesprochen von</translation>
    </message>
    <message>
        <source>Who can say it, or be told to do what it means.</source>
        <translation>Wer es sagen oder als Befehl erhalten kann.</translation>
    </message>
    <message>
        <source>One actor, whose own metrics, signals and beliefs it can then speak of.</source>
        <translation>Ein Akteur, auf dessen Kennwerte, Signale und Annahmen sie sich dann beziehen kann.</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Phrase</translation>
    </message>
    <message>
        <source>Write [well] for optional words, [hello|hi] for one of several, and {name} for a parameter, a value or another grammar.</source>
        <translation>Schreiben Sie [nun] für optionale Wörter, [hallo|hi] für eines von mehreren und {name} für einen Parameter, einen Wert oder eine andere Grammatik.</translation>
    </message>
    <message>
        <source>With 2, it is said twice as often as a phrase with 1, which is the usual.</source>
        <translation>Mit 2 wird sie doppelt so oft gesagt wie eine Phrase mit dem üblichen Wert 1.</translation>
    </message>
    <message>
        <source>Only when</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Bedeutet</translation>
    </message>
    <message>
        <source>What an actor does when this is typed as a command.</source>
        <translation>Was ein Akteur tut, wenn dies als Befehl eingegeben wird.</translation>
    </message>
    <message>
        <source>Can be typed as a command in the console</source>
        <translation>Als Befehl in der Konsole verwendbar</translation>
    </message>
    <message>
        <source>Nests at most</source>
        <translation>Maximale Tiefe</translation>
    </message>
    <message>
        <source>How many levels of grammars there may be within it when it is spoken. The usual is 8.</source>
        <translation>Wie viele Ebenen von Grammatiken sie beim Sprechen enthalten darf. Üblich sind 8.</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>A number, a condition, a text or one actor or thing.</source>
        <translation>Eine Zahl, eine Bedingung, ein Text, ein einzelner Akteur oder ein Ding.</translation>
    </message>
    <message>
        <source>Or the signal or motor</source>
        <translation>Oder Signal/Motor</translation>
    </message>
    <message>
        <source>The name of one of the actor’s signals or motors, as the take recorded it.</source>
        <translation>Der Name eines Signals oder Motors des Akteurs, wie in der Aufnahme aufgezeichnet.</translation>
    </message>
    <message>
        <source>Breaks when</source>
        <translation>Hält, wenn</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Playback pauses each time that this comes true.</source>
        <translation>Die Wiedergabe pausiert, sooft dies wahr wird.</translation>
    </message>
    <message>
        <source>Only marks its breaks, and does not pause</source>
        <translation>Markiert Haltepunkte nur, ohne zu pausieren</translation>
    </message>
    <message>
        <source>As the actor believes things to be</source>
        <translation>Wie der Akteur die Dinge sieht</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>shaded</source>
        <translation>schattiert</translation>
    </message>
    <message>
        <source>Cel has flat tones and lines, as a cartoon does. Outline is a drawing in ink on paper.</source>
        <translation>Cel hat flache Töne und Linien wie ein Zeichentrickfilm. Kontur ist eine Tuschezeichnung auf Papier.</translation>
    </message>
    <message>
        <source>Begins at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>From this time on, in s, until the next look begins.</source>
        <translation>Ab dieser Zeit, in s, bis der nächste Bildstil beginnt.</translation>
    </message>
    <message>
        <source>Tones</source>
        <translation>Tonstufen</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>How many there are from shade to full light in the cel style, from 2 to 8.</source>
        <translation>Wie viele es im Cel-Stil vom Schatten bis zum vollen Licht gibt, von 2 bis 8.</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Linienbreite</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>In pixels of a picture 1080 high, from 0 for no lines to 12.</source>
        <translation>In Pixeln bei 1080 Bildhöhe, von 0 für keine Linien bis 12.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tusche</translation>
    </message>
    <message>
        <source>blue-black</source>
        <translation>blauschwarz</translation>
    </message>
    <message>
        <source>The colour of the lines.</source>
        <translation>Die Farbe der Linien.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>off-white</source>
        <translation>cremeweiß</translation>
    </message>
    <message>
        <source>What the outline style draws on.</source>
        <translation>Worauf der Konturstil zeichnet.</translation>
    </message>
    <message>
        <source>Holds the key</source>
        <translation>Hält die Taste</translation>
    </message>
    <message>
        <source>One of up, down, left, right, space, shift, control and enter, a small letter or a digit.</source>
        <translation>Eines von up, down, left, right, space, shift, control und enter, ein Kleinbuchstabe oder eine Ziffer.</translation>
    </message>
    <message>
        <source>Always runs for</source>
        <translation>Läuft immer für</translation>
    </message>
    <message>
        <source>nobody, until a step starts it</source>
        <translation>niemanden, bis ein Schritt ihn startet</translation>
    </message>
    <message>
        <source>A role, a cast, a group, an individual or a trait.</source>
        <translation>Eine Rolle, eine Besetzung, eine Gruppe, ein einzelner Akteur oder eine Eigenschaft.</translation>
    </message>
    <message>
        <source>Can be run by</source>
        <translation>Nutzbar für</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>A value that is worked out sixty times a second.</source>
        <translation>Ein Wert, der sechzigmal pro Sekunde berechnet wird.</translation>
    </message>
    <message>
        <source>Adverb</source>
        <translation>Adverb</translation>
    </message>
    <message>
        <source>It says how something is done, and motors can note another value for it.</source>
        <translation>Es sagt, wie etwas getan wird; Motoren können einen anderen Wert dafür vorgeben.</translation>
    </message>
    <message>
        <source>Usually</source>
        <translation>Üblicher Wert</translation>
    </message>
    <message>
        <source>Can be knocked about</source>
        <translation>Lässt sich herumstoßen</translation>
    </message>
    <message>
        <source>Weighs</source>
        <translation>Wiegt</translation>
    </message>
    <message>
        <source>1 kg</source>
        <translation>1 kg</translation>
    </message>
    <message>
        <source>In kg.</source>
        <translation>In kg.</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Springt zurück</translation>
    </message>
    <message>
        <source>20%</source>
        <translation>20%</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps, in per cent.</source>
        <translation>Der Anteil des Tempos, der erhalten bleibt, in Prozent.</translation>
    </message>
    <message>
        <source>Rolls like a ball</source>
        <translation>Rollt wie ein Ball</translation>
    </message>
    <message>
        <source>The body is simulated</source>
        <translation>Der Körper wird simuliert</translation>
    </message>
    <message>
        <source>It can then be pushed, held and knocked over.</source>
        <translation>Er lässt sich dann schieben, festhalten und umstoßen.</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>A number or a condition. The motor is active above 0, and the highest has the say.</source>
        <translation>Eine Zahl oder Bedingung. Über 0 ist der Motor aktiv, und der höchste hat das Sagen.</translation>
    </message>
    <message>
        <source>Moves a limb to another’s limb</source>
        <translation>Führt zu fremder Gliedmaße</translation>
    </message>
    <message>
        <source>Moves a limb to another’s body</source>
        <translation>Führt zu fremdem Körper</translation>
    </message>
    <message>
        <source>Moves a limb</source>
        <translation>Bewegt Gliedmaße</translation>
    </message>
    <message>
        <source>Limb</source>
        <translation>Gliedmaße</translation>
    </message>
    <message>
        <source>To the</source>
        <translation>Zu</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Körperteil</translation>
    </message>
    <message>
        <source>between its own feet</source>
        <translation>zwischen den eigenen Füßen</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>0 m</source>
        <translation>0 m</translation>
    </message>
    <message>
        <source>The way that the actor faces, in m or cm.</source>
        <translation>In die Richtung, in die der Akteur gewandt ist, in m oder cm.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Nach außen</translation>
    </message>
    <message>
        <source>To the side of that limb, in m or cm.</source>
        <translation>Zur Seite dieser Gliedmaße, in m oder cm.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Krafteinsatz</translation>
    </message>
    <message>
        <source>At 1 it reaches, and at 3 it kicks.</source>
        <translation>1 ist ein Greifen, 3 ein Tritt.</translation>
    </message>
    <message>
        <source>Holds on</source>
        <translation>Hält fest</translation>
    </message>
    <message>
        <source>Pushes the trunk</source>
        <translation>Schiebt den Rumpf</translation>
    </message>
    <message>
        <source>Pushes a limb</source>
        <translation>Schiebt Gliedmaße</translation>
    </message>
    <message>
        <source>In m/s^2. Gravity is 10.</source>
        <translation>In m/s^2. Die Schwerkraft beträgt 10.</translation>
    </message>
    <message>
        <source>Sends a prop</source>
        <translation>Stößt Requisite</translation>
    </message>
    <message>
        <source>When a limb that this motor moves meets it.</source>
        <translation>Wenn eine Gliedmaße sie trifft, die dieser Motor bewegt.</translation>
    </message>
    <message>
        <source>Towards</source>
        <translation>In Richtung</translation>
    </message>
    <message>
        <source>In m/s or km/h.</source>
        <translation>In m/s oder km/h.</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Steigwinkel</translation>
    </message>
    <message>
        <source>along the ground</source>
        <translation>am Boden entlang</translation>
    </message>
    <message>
        <source>Crouches</source>
        <translation>Duckt sich</translation>
    </message>
    <message>
        <source>How far the hips sink, in m or cm.</source>
        <translation>Wie weit die Hüften sinken, in m oder cm.</translation>
    </message>
    <message>
        <source>Stretches</source>
        <translation>Streckt sich</translation>
    </message>
    <message>
        <source>How far the body is drawn up, in cm.</source>
        <translation>Wie weit sich der Körper aufrichtet, in cm.</translation>
    </message>
    <message>
        <source>Leans</source>
        <translation>Beugt sich</translation>
    </message>
    <message>
        <source>Forwards, in degrees.</source>
        <translation>Nach vorn, in Grad.</translation>
    </message>
    <message>
        <source>Tilts</source>
        <translation>Neigt sich</translation>
    </message>
    <message>
        <source>To the left, in degrees.</source>
        <translation>Nach links, in Grad.</translation>
    </message>
    <message>
        <source>Twists</source>
        <translation>Verdreht sich</translation>
    </message>
    <message>
        <source>The shoulders to the left, in degrees.</source>
        <translation>Die Schultern nach links, in Grad.</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Springt</translation>
    </message>
    <message>
        <source>The speed at which the body leaves the ground, in m/s.</source>
        <translation>Das Tempo, mit dem der Körper vom Boden abhebt, in m/s.</translation>
    </message>
    <message>
        <source>Goes limp</source>
        <translation>Erschlafft</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Wendet sich zu</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Dreht sich</translation>
    </message>
    <message>
        <source>To the left, in deg/s.</source>
        <translation>Nach links, in deg/s.</translation>
    </message>
    <message>
        <source>Goes towards</source>
        <translation>Geht in Richtung</translation>
    </message>
    <message>
        <source>Goes away from</source>
        <translation>Geht weg von</translation>
    </message>
    <message>
        <source>Approaches</source>
        <translation>Nähert sich</translation>
    </message>
    <message>
        <source>60 cm</source>
        <translation>60 cm</translation>
    </message>
    <message>
        <source>its own speed</source>
        <translation>eigenes Tempo</translation>
    </message>
    <message>
        <source>Goes ahead at</source>
        <translation>Geht vorwärts mit</translation>
    </message>
    <message>
        <source>In m/s or km/h. Below 0 it goes backwards.</source>
        <translation>In m/s oder km/h. Unter 0 geht es rückwärts.</translation>
    </message>
    <message>
        <source>Stands still</source>
        <translation>Steht still</translation>
    </message>
    <message>
        <source>Says</source>
        <translation>Sagt</translation>
    </message>
    <message>
        <source>Each time that it becomes active.</source>
        <translation>Jedes Mal, wenn er aktiv wird.</translation>
    </message>
    <message>
        <source>Notes an adverb</source>
        <translation>Gibt Adverb vor</translation>
    </message>
    <message>
        <source>The adverb has this value while the motor is active.</source>
        <translation>Das Adverb hat diesen Wert, solange der Motor aktiv ist.</translation>
    </message>
    <message>
        <source>Blends by</source>
        <translation>Mischt nach</translation>
    </message>
    <message>
        <source>average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>A weighted average, the order of the list, or the highest activation.</source>
        <translation>Ein gewichteter Mittelwert, die Reihenfolge der Liste oder die höchste Aktivierung.</translation>
    </message>
    <message>
        <source>Motors and blenders</source>
        <translation>Motoren und Mischer</translation>
    </message>
    <message>
        <source>Driven by signals, from</source>
        <translation>Signalgeführt, von</translation>
    </message>
    <message>
        <source>It is worked out at every tick, and may use filters.</source>
        <translation>Wird in jedem Takt berechnet und darf Filter verwenden.</translation>
    </message>
    <message>
        <source>1.6 m</source>
        <translation>1.6 m</translation>
    </message>
    <message>
        <source>1.2 m</source>
        <translation>1.2 m</translation>
    </message>
    <message>
        <source>Ends early once</source>
        <translation>Endet vorzeitig, sobald</translation>
    </message>
    <message>
        <source>Looked at once a second. The run is never longer than it lasts.</source>
        <translation>Wird einmal pro Sekunde geprüft. Der Lauf überschreitet nie seine Dauer.</translation>
    </message>
    <message>
        <source>Flow across</source>
        <translation>Durchfluss an</translation>
    </message>
    <message>
        <source>Counts those who pass through a door, or over the middle of stairs or a ramp.</source>
        <translation>Zählt, wer eine Tür oder die Mitte einer Treppe oder Rampe passiert.</translation>
    </message>
    <message>
        <source>Flow over a line from</source>
        <translation>Durchfluss an Linie von</translation>
    </message>
    <message>
        <source>Counts those who cross it. Forward is from left to right, as seen from this end.</source>
        <translation>Zählt, wer sie überquert. Vorwärts heißt von links nach rechts, von diesem Ende aus gesehen.</translation>
    </message>
    <message>
        <source>Density in</source>
        <translation>Dichte in</translation>
    </message>
    <message>
        <source>How many are there, for each square metre.</source>
        <translation>Wie viele je Quadratmeter dort sind.</translation>
    </message>
    <message>
        <source>Speed in</source>
        <translation>Geschwindigkeit in</translation>
    </message>
    <message>
        <source>The mean speed of those who are there, whether they move or not.</source>
        <translation>Die mittlere Geschwindigkeit aller dort, ob sie sich bewegen oder nicht.</translation>
    </message>
    <message>
        <source>Queue at</source>
        <translation>Schlange an</translation>
    </message>
    <message>
        <source>How many wait, and for how long.</source>
        <translation>Wie viele warten, und wie lange.</translation>
    </message>
    <message>
        <source>Occupancy of</source>
        <translation>Belegung von</translation>
    </message>
    <message>
        <source>How many are there, and how long they stay.</source>
        <translation>Wie viele dort sind und wie lange sie bleiben.</translation>
    </message>
    <message>
        <source>Travel time from</source>
        <translation>Wegzeit von</translation>
    </message>
    <message>
        <source>From leaving this to reaching the other.</source>
        <translation>Vom Verlassen des Starts bis zum Erreichen des Ziels.</translation>
    </message>
    <message>
        <source>Level of the start</source>
        <translation>Ebene des Starts</translation>
    </message>
    <message>
        <source>Of an area of its own. A place is on its own level.</source>
        <translation>Für eine eigene Fläche. Ein Ort liegt auf seiner eigenen Ebene.</translation>
    </message>
    <message>
        <source>Level of the goal</source>
        <translation>Ebene des Ziels</translation>
    </message>
    <message>
        <source>Lateness</source>
        <translation>Verspätung</translation>
    </message>
    <message>
        <source>How long after its start people reach the place of an appointment.</source>
        <translation>Wie lange nach Beginn eines Termins die Personen dessen Ort erreichen.</translation>
    </message>
    <message>
        <source>Only for</source>
        <translation>Nur für</translation>
    </message>
    <message>
        <source>all appointments</source>
        <translation>alle Termine</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Räumungszeit</translation>
    </message>
    <message>
        <source>Until the last one is out for good.</source>
        <translation>Bis die letzte Person endgültig draußen ist.</translation>
    </message>
    <message>
        <source>Time to clear the whole stage</source>
        <translation>Räumungszeit der ganzen Bühne</translation>
    </message>
    <message>
        <source>Until the last one has left.</source>
        <translation>Bis die letzte Person gegangen ist.</translation>
    </message>
    <message>
        <source>The value of</source>
        <translation>Der Wert von</translation>
    </message>
    <message>
        <source>Any number or condition.</source>
        <translation>Eine beliebige Zahl oder Bedingung.</translation>
    </message>
    <message>
        <source>Of a line or an area of its own. A place is on its own level.</source>
        <translation>Für eine eigene Linie oder Fläche. Ein Ort liegt auf seiner eigenen Ebene.</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>everybody</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Roles, casts, groups or individuals. Vehicles count only if they are named here. A value is then the mean of each one’s own.</source>
        <translation>Rollen, Besetzungen, Gruppen oder Individuen. Fahrzeuge zählen nur, wenn sie hier genannt sind. Ein Wert ist dann das Mittel der Einzelwerte.</translation>
    </message>
    <message>
        <source>Each of them is “it”. This is looked at once a second.</source>
        <translation>„it“ steht für jeden von ihnen. Wird einmal pro Sekunde geprüft.</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>The measure begins then, and a time to clear is counted from then.</source>
        <translation>Dann beginnt die Messung, und ab dann zählt eine Räumungszeit.</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>After the event</source>
        <translation>Nach dem Ereignis</translation>
    </message>
    <message>
        <source>The time is then counted from this event.</source>
        <translation>Die Zeit zählt dann ab diesem Ereignis.</translation>
    </message>
    <message>
        <source>A sample every</source>
        <translation>Ein Messwert alle</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>For the chart and the table. Peaks and means take in every step of 0.1 s all the same.</source>
        <translation>Für Diagramm und Tabelle. Maxima und Mittelwerte erfassen dennoch jeden Schritt von 0,1 s.</translation>
    </message>
    <message>
        <source>A length or a setting. From and To then give only the middle and the direction.</source>
        <translation>Eine Länge oder eine Einstellung. „Von“ und „Bis“ geben dann nur die Mitte und die Richtung an.</translation>
    </message>
</context>
<context>
    <name>troupe::GrammarTrial</name>
    <message>
        <source>Only when: %1</source>
        <translation>Nur wenn: %1</translation>
    </message>
    <message>
        <source>Means: %1</source>
        <translation>Bedeutet: %1</translation>
    </message>
    <message>
        <source>The grammar has this phrase.</source>
        <translation>Die Grammatik enthält diese Phrase.</translation>
    </message>
    <message>
        <source>The name of somebody who is on stage at the playhead</source>
        <translation>Der Name von jemandem, der an der Abspielposition auf der Bühne ist</translation>
    </message>
    <message>
        <source>Case, punctuation and spaces do not matter</source>
        <translation>Großschreibung, Satzzeichen und Leerzeichen spielen keine Rolle</translation>
    </message>
    <message>
        <source>Try it: speaking</source>
        <translation>Ausprobieren: Sprechen</translation>
    </message>
    <message>
        <source>Try it: understanding</source>
        <translation>Ausprobieren: Verstehen</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Draw other words</source>
        <translation>Andere Worte auslosen</translation>
    </message>
    <message>
        <source>Said by</source>
        <translation>Gesagt von</translation>
    </message>
    <message>
        <source>A name or a value, as in the script</source>
        <translation>Ein Name oder Wert, wie im Skript</translation>
    </message>
    <message>
        <source>Type a phrase</source>
        <translation>Phrase eingeben</translation>
    </message>
    <message>
        <source>Typed words</source>
        <translation>Eingegebene Wörter</translation>
    </message>
    <message>
        <source>This needs a take of the scene as it is now, with somebody in it who can speak.</source>
        <translation>Dies braucht eine Aufnahme der aktuellen Szene mit jemandem, der sprechen kann.</translation>
    </message>
    <message>
        <source>What the grammar makes of the words shows here.</source>
        <translation>Hier erscheint, wie die Grammatik die Wörter versteht.</translation>
    </message>
    <message>
        <source>Perhaps: %1</source>
        <translation>Vielleicht: %1</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
</context>
<context>
    <name>troupe::GraphBar</name>
    <message>
        <source>Clear evidence</source>
        <translation>Evidenz löschen</translation>
    </message>
    <message>
        <source>Tidy</source>
        <translation>Aufräumen</translation>
    </message>
    <message>
        <source>Lays the nodes out in rows, with parents above their children.</source>
        <translation>Ordnet die Knoten in Reihen an, Elternknoten über ihren Kindknoten.</translation>
    </message>
    <message>
        <source>Edit %1 as a whole</source>
        <translation>%1 als Ganzes bearbeiten</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
</context>
<context>
    <name>troupe::GraphScene</name>
    <message>
        <source>Move nodes</source>
        <translation>Knoten verschieben</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Knoten hinzufügen</translation>
    </message>
    <message>
        <source>Add an arc</source>
        <translation>Kante hinzufügen</translation>
    </message>
    <message>
        <source>Delete from %1</source>
        <translation>Aus %1 löschen</translation>
    </message>
    <message>
        <source>Tidy %1</source>
        <translation>%1 aufräumen</translation>
    </message>
</context>
<context>
    <name>troupe::GraphView</name>
    <message>
        <source>Network graph</source>
        <translation>Graph des Netzes</translation>
    </message>
    <message>
        <source>Clear its evidence</source>
        <translation>Seine Evidenz löschen</translation>
    </message>
    <message>
        <source>Step into %1</source>
        <translation>In %1 wechseln</translation>
    </message>
    <message>
        <source>New node: %1</source>
        <translation>Neuer Knoten: %1</translation>
    </message>
    <message>
        <source>Drag a node here from the left.
Then drag from the arrow on its rim to another node.</source>
        <translation>Ziehen Sie von links einen Knoten hierher.
Ziehen Sie dann vom Pfeil an seinem Rand zu einem anderen Knoten.</translation>
    </message>
    <message>
        <source>Something uncertain, with a probability for each state.</source>
        <translation>Etwas Unsicheres, mit einer Wahrscheinlichkeit für jeden Zustand.</translation>
    </message>
    <message>
        <source>Something that follows for certain from its parents.</source>
        <translation>Etwas, das mit Sicherheit aus seinen Elternknoten folgt.</translation>
    </message>
    <message>
        <source>An effect of several independent causes: noisy-OR or noisy-MAX.</source>
        <translation>Eine Wirkung mehrerer unabhängiger Ursachen: Noisy-OR oder Noisy-MAX.</translation>
    </message>
    <message>
        <source>A choice between options.</source>
        <translation>Eine Wahl zwischen Optionen.</translation>
    </message>
    <message>
        <source>How good each outcome is.</source>
        <translation>Wie gut jedes Ergebnis ist.</translation>
    </message>
</context>
<context>
    <name>troupe::HappenPanel</name>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>anybody</source>
        <translation>irgendwer</translation>
    </message>
    <message>
        <source>And</source>
        <translation>Und</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Tut</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>irgendwo</translation>
    </message>
    <message>
        <source>Be there by then</source>
        <translation>Bis dahin dort sein</translation>
    </message>
    <message>
        <source>They set off early enough. Otherwise they set off at that time</source>
        <translation>Sie brechen früh genug auf. Sonst brechen sie erst zu dieser Zeit auf</translation>
    </message>
    <message>
        <source>Fit the run to it</source>
        <translation>Den Lauf anpassen</translation>
    </message>
    <message>
        <source>Move or lengthen the run, so that the take shows it</source>
        <translation>Den Lauf verschieben oder verlängern, damit die Aufnahme es zeigt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the timeline and the editors will call it</source>
        <translation>Wie es in der Zeitleiste und den Editoren heißen wird</translation>
    </message>
    <message>
        <source>That</source>
        <translation>Dass</translation>
    </message>
    <message>
        <source>Somebody does something</source>
        <translation>Jemand tut etwas</translation>
    </message>
    <message>
        <source>Something else comes true</source>
        <translation>Etwas anderes tritt ein</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>auswählen…</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Pick on the stage</source>
        <translation>Auf der Bühne zeigen</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Make something else happen</source>
        <translation>Noch etwas geschehen lassen</translation>
    </message>
    <message>
        <source>Click where it happens.</source>
        <translation>Klicken Sie, wo es geschieht.</translation>
    </message>
    <message>
        <source>Click somebody on the stage.</source>
        <translation>Klicken Sie auf der Bühne jemanden an.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 has been added.</source>
        <translation>%1 wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
</context>
<context>
    <name>troupe::HappeningWords</name>
    <message>
        <source>%1, then %2</source>
        <translation>%1, dann %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>be at %1</source>
        <translation>sei bei %1</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>gehe zu %1</translation>
    </message>
    <message>
        <source>%1 will %2</source>
        <translation>%1 soll: %2</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>Bei %1: %2.</translation>
    </message>
    <message>
        <source>By %1: %2.</source>
        <translation>Bis %1: %2.</translation>
    </message>
    <message>
        <source>Sometime: %1.</source>
        <translation>Irgendwann: %1.</translation>
    </message>
    <message>
        <source>%1 after %2: %3.</source>
        <translation>%1 nach %2: %3.</translation>
    </message>
    <message>
        <source>After %1: %2.</source>
        <translation>Nach %1: %2.</translation>
    </message>
    <message>
        <source>On %1 from %2 to %3: %4.</source>
        <translation>Am %1 von %2 bis %3: %4.</translation>
    </message>
    <message>
        <source>Every %1 from %2 to %3: %4.</source>
        <translation>Jeden %1 von %2 bis %3: %4.</translation>
    </message>
    <message>
        <source>On seeing %1: %2.</source>
        <translation>Beim Anblick von %1: %2.</translation>
    </message>
    <message>
        <source>On hearing %1: %2.</source>
        <translation>Beim Hören von %1: %2.</translation>
    </message>
    <message>
        <source>Each time %1 happens: %2.</source>
        <translation>Jedes Mal, wenn %1 geschieht: %2.</translation>
    </message>
    <message>
        <source>Whenever %1: %2.</source>
        <translation>Immer wenn „%1“ gilt: %2.</translation>
    </message>
    <message>
        <source>This is a cue: an order that is given once, at a moment.</source>
        <translation>Dies ist ein Stichwort: eine Anweisung, die einmal zu einem Zeitpunkt ergeht.</translation>
    </message>
    <message>
        <source>This is an appointment: it has a start and an end on the calendar.</source>
        <translation>Dies ist ein Termin: Er hat Beginn und Ende im Kalender.</translation>
    </message>
    <message>
        <source>This is a reaction: it happens each time that something sets it off.</source>
        <translation>Dies ist eine Reaktion: Sie geschieht jedes Mal, wenn etwas sie auslöst.</translation>
    </message>
    <message>
        <source>This is a story: you name the outcome, and Troupe finds a way to it.</source>
        <translation>Dies ist eine Geschichte: Sie nennen den Ausgang, und Troupe findet einen Weg dorthin.</translation>
    </message>
    <message>
        <source>Add the cue</source>
        <translation>Stichwort hinzufügen</translation>
    </message>
    <message>
        <source>Add the appointment</source>
        <translation>Termin hinzufügen</translation>
    </message>
    <message>
        <source>Add the reaction</source>
        <translation>Reaktion hinzufügen</translation>
    </message>
    <message>
        <source>Add the story</source>
        <translation>Geschichte hinzufügen</translation>
    </message>
</context>
<context>
    <name>troupe::HeatCommands</name>
    <message>
        <source>&amp;Heat map</source>
        <translation>&amp;Heatmap</translation>
    </message>
    <message>
        <source>T&amp;ime</source>
        <translation>&amp;Zeitraum</translation>
    </message>
    <message>
        <source>C&amp;olours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>The size of the cells, and other numbers</source>
        <translation>Die Größe der Zellen und andere Werte</translation>
    </message>
    <message>
        <source>E&amp;xport as CSV…</source>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>The value of every cell of the map on show</source>
        <translation>Der Wert jeder Zelle der gezeigten Heatmap</translation>
    </message>
    <message>
        <source>Hide the heat map</source>
        <translation>Heatmap ausblenden</translation>
    </message>
    <message>
        <source>Take the heat map off the floors, and stop working it out</source>
        <translation>Die Heatmap von den Böden nehmen und nicht weiter berechnen</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>The floors as they are</source>
        <translation>Die Böden, wie sie sind</translation>
    </message>
    <message>
        <source>&amp;Mean density</source>
        <translation>&amp;Mittlere Dichte</translation>
    </message>
    <message>
        <source>How crowded each spot was on average</source>
        <translation>Wie voll es an jeder Stelle im Mittel war</translation>
    </message>
    <message>
        <source>&amp;Peak density</source>
        <translation>Ma&amp;ximale Dichte</translation>
    </message>
    <message>
        <source>How crowded each spot was at its worst</source>
        <translation>Wie voll es an jeder Stelle im schlimmsten Moment war</translation>
    </message>
    <message>
        <source>&amp;Congestion</source>
        <translation>&amp;Stau</translation>
    </message>
    <message>
        <source>For how long each spot was too crowded</source>
        <translation>Wie lange es an jeder Stelle zu voll war</translation>
    </message>
    <message>
        <source>&amp;Use</source>
        <translation>&amp;Nutzung</translation>
    </message>
    <message>
        <source>How often somebody passed each spot</source>
        <translation>Wie oft jemand an jeder Stelle vorbeikam</translation>
    </message>
    <message>
        <source>&amp;Time spent</source>
        <translation>&amp;Aufenthaltszeit</translation>
    </message>
    <message>
        <source>How long people were at each spot, added up</source>
        <translation>Wie lange Personen insgesamt an jeder Stelle waren</translation>
    </message>
    <message>
        <source>Mean &amp;speed</source>
        <translation>Mittlere &amp;Geschwindigkeit</translation>
    </message>
    <message>
        <source>How fast people were at each spot</source>
        <translation>Wie schnell die Personen an jeder Stelle waren</translation>
    </message>
    <message>
        <source>&amp;Last occupied</source>
        <translation>Zu&amp;letzt belegt</translation>
    </message>
    <message>
        <source>How long it took until each spot was clear for good</source>
        <translation>Wie lange es dauerte, bis jede Stelle endgültig geräumt war</translation>
    </message>
    <message>
        <source>&amp;Whole take</source>
        <translation>&amp;Ganze Aufnahme</translation>
    </message>
    <message>
        <source>All that has been simulated</source>
        <translation>Alles, was simuliert ist</translation>
    </message>
    <message>
        <source>The map follows the playhead. Its length is among the settings</source>
        <translation>Die Heatmap folgt der Abspielposition. Die Dauer steht in den Einstellungen</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>From the first time that it happened to the end of the take</source>
        <translation>Vom ersten Eintreten bis zum Ende der Aufnahme</translation>
    </message>
    <message>
        <source>Since an event (this take has none)</source>
        <translation>Seit einem Ereignis (diese Aufnahme hat keines)</translation>
    </message>
    <message>
        <source>Densities in six bands, from A for free flow to F for a jam</source>
        <translation>Dichten in sechs Stufen, von A für freie Bewegung bis F für Stau</translation>
    </message>
    <message>
        <source>&amp;Even scale</source>
        <translation>&amp;Gleichmäßige Skala</translation>
    </message>
    <message>
        <source>From pale to dark in steps that look equal</source>
        <translation>Von hell nach dunkel in gleich wirkenden Stufen</translation>
    </message>
    <message>
        <source>Fruin’s levels of service for &amp;walkways</source>
        <translation>Level of Service nach Fruin für Geh&amp;flächen</translation>
    </message>
    <message>
        <source>Fruin’s levels of service for &amp;stairs</source>
        <translation>Level of Service nach Fruin für &amp;Treppen</translation>
    </message>
    <message>
        <source>Fruin’s levels of service for &amp;queues</source>
        <translation>Level of Service nach Fruin für &amp;Warteflächen</translation>
    </message>
    <message>
        <source>&amp;Last %1 s up to the playhead</source>
        <translation>&amp;Letzte %1 s bis zur Abspielposition</translation>
    </message>
    <message>
        <source>Export heat map</source>
        <translation>Heatmap exportieren</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>Die Datei konnte nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>troupe::HeatDesk</name>
    <message>
        <source>Whole take, %1 to %2</source>
        <translation>Ganze Aufnahme, %1 bis %2</translation>
    </message>
    <message>
        <source>Up to the playhead, %1 to %2</source>
        <translation>Bis zur Abspielposition, %1 bis %2</translation>
    </message>
    <message>
        <source>Since %1, %2 to %3</source>
        <translation>Seit %1, %2 bis %3</translation>
    </message>
    <message>
        <source>The heat map comes back when the steering stops.</source>
        <translation>Die Heatmap erscheint wieder, wenn die Steuerung endet.</translation>
    </message>
    <message>
        <source>There is no heat map yet, because %1 has not happened.</source>
        <translation>Noch gibt es keine Heatmap, weil %1 nicht eingetreten ist.</translation>
    </message>
    <message>
        <source>Working out the heat map… %1%</source>
        <translation>Heatmap wird berechnet… %1 %</translation>
    </message>
    <message>
        <source>There is no heat map: %1</source>
        <translation>Es gibt keine Heatmap: %1</translation>
    </message>
</context>
<context>
    <name>troupe::HeatDialog</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Heat map settings</source>
        <translation>Heatmap-Einstellungen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Time up to the playhead</source>
        <translation>Zeit bis zur Abspielposition</translation>
    </message>
    <message>
        <source>How far back a map that follows the playhead reaches</source>
        <translation>Wie weit eine Heatmap zurückreicht, die der Abspielposition folgt</translation>
    </message>
    <message>
        <source>Size of a cell</source>
        <translation>Zellengröße</translation>
    </message>
    <message>
        <source>From 0.1 m to 5 m. Automatic is 0.5 m, or more for a city</source>
        <translation>Von 0,1 m bis 5 m. Automatisch sind es 0,5 m, bei einer Stadt mehr</translation>
    </message>
    <message>
        <source>Congested from</source>
        <translation>Stau ab</translation>
    </message>
    <message>
        <source>The map of congestion counts the time at this density or more</source>
        <translation>Die Stau-Heatmap zählt die Zeit mit mindestens dieser Dichte</translation>
    </message>
    <message>
        <source>End of the scale</source>
        <translation>Ende der Skala</translation>
    </message>
    <message>
        <source>Fix it to compare the colours of several takes</source>
        <translation>Legen Sie es fest, um die Farben mehrerer Aufnahmen zu vergleichen</translation>
    </message>
</context>
<context>
    <name>troupe::HeatLegend</name>
    <message>
        <source>There was no congestion in this time.</source>
        <translation>In diesem Zeitraum gab es keinen Stau.</translation>
    </message>
    <message>
        <source>Nobody was on foot in this time.</source>
        <translation>In diesem Zeitraum war niemand zu Fuß.</translation>
    </message>
    <message>
        <source>Time at %1 people/m² or more</source>
        <translation>Zeit mit mindestens %1 Pers./m²</translation>
    </message>
    <message>
        <source>In squares of %1 m</source>
        <translation>In Quadraten von %1 m</translation>
    </message>
</context>
<context>
    <name>troupe::HeldTake</name>
    <message>
        <source>Go back to the held take</source>
        <translation>Zurück zur gemerkten Aufnahme</translation>
    </message>
</context>
<context>
    <name>troupe::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>Tasten und &amp;Maus</translation>
    </message>
    <message>
        <source>Read the &amp;library</source>
        <translation>&amp;Bibliothek lesen</translation>
    </message>
    <message>
        <source>&amp;About Troupe</source>
        <translation>Über &amp;Troupe</translation>
    </message>
    <message>
        <source>About Troupe</source>
        <translation>Über Troupe</translation>
    </message>
    <message>
        <source>Troupe %1
A studio for authoring living places.

Free software under the GNU General Public License, version 3.</source>
        <translation>Troupe %1
Ein Studio zum Gestalten belebter Orte.

Freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>Tutorial: %1</source>
        <translation>Anleitung: %1</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
</context>
<context>
    <name>troupe::HistoryStrip</name>
    <message>
        <source>What happened shows here once the run is over.</source>
        <translation>Was geschah, erscheint hier nach dem Ende des Laufs.</translation>
    </message>
    <message>
        <source>Doing nothing</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>%1 inside, with room for %2</source>
        <translation>%1 anwesend, Platz für %2</translation>
    </message>
    <message>
        <source>%1 of %2 are at an appointment</source>
        <translation>%1 von %2 bei einem Termin</translation>
    </message>
</context>
<context>
    <name>troupe::ImportCommands</name>
    <message>
        <source>Save the sheet as CSV, and import that.</source>
        <translation>Speichern Sie die Tabelle als CSV, und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>Export the model as glTF 2.0 (.glb), and import that.</source>
        <translation>Exportieren Sie das Modell als glTF 2.0 (.glb), und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>Export a floor plan as DXF, or the model as glTF 2.0 (.glb), and import that.</source>
        <translation>Exportieren Sie einen Grundriss als DXF oder das Modell als glTF 2.0 (.glb), und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>Save the plan as a PNG or JPEG picture, and trace that.</source>
        <translation>Speichern Sie den Grundriss als PNG- oder JPEG-Bild, und zeichnen Sie es nach.</translation>
    </message>
    <message>
        <source>Troupe reads its own projects and takes, maps (.osm, .pbf), floor plans (.dxf, .wkt), pictures (.png, .jpg), models (.glb, .gltf), calendars (.ics, .csv), casts (.csv), networks (.xdsl, .net, .dne, .bif) and planning tasks (.pddl).</source>
        <translation>Troupe liest eigene Projekte und Aufnahmen, Karten (.osm, .pbf), Grundrisse (.dxf, .wkt), Bilder (.png, .jpg), Modelle (.glb, .gltf), Kalender (.ics, .csv), Besetzungen (.csv), Netze (.xdsl, .net, .dne, .bif) und Planungsaufgaben (.pddl).</translation>
    </message>
    <message>
        <source>Import map</source>
        <translation>Karte importieren</translation>
    </message>
    <message>
        <source>OpenStreetMap (*.osm *.pbf)</source>
        <translation>OpenStreetMap (*.osm *.pbf)</translation>
    </message>
    <message>
        <source>Import floor plan</source>
        <translation>Grundriss importieren</translation>
    </message>
    <message>
        <source>Floor plans and pictures (*.dxf *.wkt *.png *.jpg *.jpeg)</source>
        <translation>Grundrisse und Bilder (*.dxf *.wkt *.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>&amp;Map (OpenStreetMap)…</source>
        <translation>&amp;Karte (OpenStreetMap)…</translation>
    </message>
    <message>
        <source>&amp;Floor plan (DXF)…</source>
        <translation>&amp;Grundriss (DXF)…</translation>
    </message>
    <message>
        <source>Drawings (*.dxf)</source>
        <translation>Zeichnungen (*.dxf)</translation>
    </message>
    <message>
        <source>Floor plan (&amp;WKT)…</source>
        <translation>Grundriss (&amp;WKT)…</translation>
    </message>
    <message>
        <source>&amp;Picture to trace…</source>
        <translation>B&amp;ild zum Nachzeichnen…</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.gif)</translation>
    </message>
    <message>
        <source>3D m&amp;odel (glTF)…</source>
        <translation>3D-&amp;Modell (glTF)…</translation>
    </message>
    <message>
        <source>Models (*.glb *.gltf)</source>
        <translation>Modelle (*.glb *.gltf)</translation>
    </message>
    <message>
        <source>&amp;Cast (CSV)…</source>
        <translation>&amp;Besetzung (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets, contacts and tasks (*.csv *.txt)</source>
        <translation>Tabellen, Kontakte und Aufgaben (*.csv *.txt)</translation>
    </message>
    <message>
        <source>Ca&amp;lendar (iCalendar, CSV)…</source>
        <translation>Ka&amp;lender (iCalendar, CSV)…</translation>
    </message>
    <message>
        <source>Calendars (*.ics *.csv)</source>
        <translation>Kalender (*.ics *.csv)</translation>
    </message>
    <message>
        <source>&amp;Network (GeNIe, Hugin, Netica, BIF)…</source>
        <translation>&amp;Netz (GeNIe, Hugin, Netica, BIF)…</translation>
    </message>
    <message>
        <source>Planning &amp;task (PDDL)…</source>
        <translation>&amp;Planungsaufgabe (PDDL)…</translation>
    </message>
    <message>
        <source>Planning tasks (*.pddl)</source>
        <translation>Planungsaufgaben (*.pddl)</translation>
    </message>
    <message>
        <source>&amp;Any files…</source>
        <translation>Beliebige &amp;Dateien…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation>%1 konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Only one scenario can be open, so only %1 was read.</source>
        <translation>Es kann nur ein Szenario geöffnet sein, daher wurde nur %1 gelesen.</translation>
    </message>
    <message>
        <source>What does %1 list? Its headings do not tell.</source>
        <translation>Was listet %1 auf? Die Überschriften verraten es nicht.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Appointments</source>
        <translation>Termine</translation>
    </message>
    <message>
        <source>Import PDDL: choose the problem</source>
        <translation>PDDL importieren: Problem auswählen</translation>
    </message>
    <message>
        <source>Import PDDL: choose the domain</source>
        <translation>PDDL importieren: Domäne auswählen</translation>
    </message>
    <message>
        <source>The task could not be imported.</source>
        <translation>Die Planungsaufgabe konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Choose one domain and one problem.</source>
        <translation>Wählen Sie eine Domäne und ein Problem.</translation>
    </message>
    <message>
        <source>Troupe cannot read %1.</source>
        <translation>Troupe kann %1 nicht lesen.</translation>
    </message>
</context>
<context>
    <name>troupe::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer Hinweis</numerusform>
            <numerusform>und %n weitere Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing can be imported like this.</source>
        <translation>So lässt sich nichts importieren.</translation>
    </message>
</context>
<context>
    <name>troupe::ImportDrawingDialog</name>
    <message>
        <source>Say what each layer holds. Click a layer to see its lines.</source>
        <translation>Geben Sie an, was jeder Layer enthält. Ein Klick zeigt seine Linien.</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
    <message>
        <source>What the layer %1 holds</source>
        <translation>Was der Layer %1 enthält</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>Türen</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Props</source>
        <translation>Requisiten</translation>
    </message>
    <message>
        <source>Room names</source>
        <translation>Raumnamen</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translation>Dezimeter</translation>
    </message>
    <message>
        <source>Metres</source>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>Drawn in</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>What one unit of the drawing is. Check it by the size under the preview.</source>
        <translation>Die Einheit der Zeichnung. Prüfen Sie sie an der Größe unter der Vorschau.</translation>
    </message>
    <message>
        <source>Height of walls</source>
        <translation>Wandhöhe</translation>
    </message>
    <message>
        <source>In metres. People see over walls that are lower than their eyes.</source>
        <translation>In Metern. Über Wände unter Augenhöhe sehen Personen hinweg.</translation>
    </message>
    <message>
        <source>Add to the open scenario</source>
        <translation>Zum geöffneten Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Otherwise the plan becomes a new scenario</source>
        <translation>Sonst wird der Grundriss ein neues Szenario</translation>
    </message>
    <message>
        <source>The ground</source>
        <translation>Bodenebene</translation>
    </message>
    <message>
        <source>A new level above the others</source>
        <translation>Neue Ebene über den anderen</translation>
    </message>
    <message>
        <source>On level</source>
        <translation>Auf Ebene</translation>
    </message>
    <message>
        <source>The storey that the plan shows</source>
        <translation>Das Geschoss, das der Grundriss zeigt</translation>
    </message>
    <message>
        <source>%1 m by %2 m</source>
        <translation>%1 m × %2 m</translation>
    </message>
    <message>
        <source>Walls: %1</source>
        <translation>Wände: %1</translation>
    </message>
    <message>
        <source>Doors: %1</source>
        <translation>Türen: %1</translation>
    </message>
    <message>
        <source>Rooms: %1</source>
        <translation>Räume: %1</translation>
    </message>
    <message>
        <source>Exits: %1</source>
        <translation>Ausgänge: %1</translation>
    </message>
    <message>
        <source>Buildings: %1</source>
        <translation>Gebäude: %1</translation>
    </message>
    <message>
        <source>Props: %1</source>
        <translation>Requisiten: %1</translation>
    </message>
</context>
<context>
    <name>troupe::ImportMapDialog</name>
    <message>
        <source>Add to the open scenario</source>
        <translation>Zum geöffneten Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Import map</source>
        <translation>Karte importieren</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Autos</translation>
    </message>
    <message>
        <source>To suit the streets</source>
        <translation>Passend zu den Straßen</translation>
    </message>
    <message>
        <source>How many are kept on stage</source>
        <translation>Wie viele ständig auf der Bühne sind</translation>
    </message>
    <message>
        <source>As is usual there</source>
        <translation>Wie dort üblich</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Traffic drives</source>
        <translation>Der Verkehr fährt</translation>
    </message>
    <message>
        <source>Otherwise the map becomes a new scenario</source>
        <translation>Sonst wird die Karte ein neues Szenario</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
</context>
<context>
    <name>troupe::ImportModelDialog</name>
    <message>
        <source>People walk round it. One is put on stage, and you can place more.</source>
        <translation>Personen gehen darum herum. Eine kommt auf die Bühne, weitere können Sie aufstellen.</translation>
    </message>
    <message>
        <source>People can pick it up. One is put on stage, and you can place more.</source>
        <translation>Personen können sie aufheben. Eine kommt auf die Bühne, weitere können Sie aufstellen.</translation>
    </message>
    <message>
        <source>A kind of car, which you can then put on a road. The arrow shows which way it drives.</source>
        <translation>Eine Art Auto, das Sie dann auf eine Straße setzen können. Der Pfeil zeigt die Fahrtrichtung.</translation>
    </message>
    <message>
        <source>Scenery that is placed once, on a ground of its own. People walk within it.</source>
        <translation>Eine Kulisse, die einmal auf eigenem Boden aufgestellt wird. Personen gehen darin umher.</translation>
    </message>
    <message>
        <source>Drag to turn the view. The person is 1.75 m tall.</source>
        <translation>Ziehen dreht die Ansicht. Die Person ist 1,75 m groß.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the scenario calls things that look like this</source>
        <translation>Wie Dinge mit diesem Aussehen im Szenario heißen</translation>
    </message>
    <message>
        <source>A prop</source>
        <translation>Requisite</translation>
    </message>
    <message>
        <source>A prop to carry</source>
        <translation>Tragbare Requisite</translation>
    </message>
    <message>
        <source>A vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Verwenden als</translation>
    </message>
    <message>
        <source>What the model is on stage</source>
        <translation>Was das Modell auf der Bühne ist</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The real size in metres. The other two follow.</source>
        <translation>Die wahre Größe in Metern. Die beiden anderen Maße folgen.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>A quarter turn left</source>
        <translation>Vierteldrehung links</translation>
    </message>
    <message>
        <source>Half a turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>A quarter turn right</source>
        <translation>Vierteldrehung rechts</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Gedreht</translation>
    </message>
    <message>
        <source>Turn it until its front is at the arrow</source>
        <translation>Drehen Sie es, bis die Vorderseite zum Pfeil zeigt</translation>
    </message>
    <message>
        <source>People walk round its walls and furniture</source>
        <translation>Personen umgehen Wände und Möbel</translation>
    </message>
    <message>
        <source>Whatever stands between 0.3 m and 1.9 m above the floor becomes an obstacle, outlined in red</source>
        <translation>Was zwischen 0,3 m und 1,9 m über dem Boden steht, wird zum Hindernis und ist rot umrandet</translation>
    </message>
    <message>
        <source>Leave out roofs and ceilings</source>
        <translation>Dächer und Decken auslassen</translation>
    </message>
    <message>
        <source>Drops what lies wholly above 2.2 m, so that people show from above</source>
        <translation>Lässt weg, was ganz über 2,2 m liegt, damit Personen von oben zu sehen sind</translation>
    </message>
    <message>
        <source>Triangles: %1  ·  Colours: %2</source>
        <translation>Dreiecke: %1  ·  Farben: %2</translation>
    </message>
</context>
<context>
    <name>troupe::ImportPlanDialog</name>
    <message>
        <source>Import floor plan</source>
        <translation>Grundriss importieren</translation>
    </message>
    <message>
        <source>Well-known text (*.wkt *.txt);;All files (*)</source>
        <translation>Well-known Text (*.wkt *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Walkable area</source>
        <translation>Begehbare Fläche</translation>
    </message>
    <message>
        <source>A polygon as well-known text (WKT)</source>
        <translation>Ein Polygon als Well-known Text (WKT)</translation>
    </message>
    <message>
        <source>Exits</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>One WKT file for each exit</source>
        <translation>Eine WKT-Datei je Ausgang</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>CSV with the columns x and y, and perhaps name, t and exit</source>
        <translation>CSV mit den Spalten x und y, wahlweise auch name, t und exit</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Reading the plan…</source>
        <translation>Grundriss wird gelesen…</translation>
    </message>
    <message>
        <source>Add to the open scenario</source>
        <translation>Zum geöffneten Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Only the area is needed. People, if there are any, walk to an exit. Lengths are in metres.</source>
        <translation>Nur die Fläche ist nötig. Personen, falls vorhanden, gehen zu einem Ausgang. Längen sind in Metern.</translation>
    </message>
    <message>
        <source>Otherwise the plan becomes a new scenario</source>
        <translation>Sonst wird der Grundriss ein neues Szenario</translation>
    </message>
</context>
<context>
    <name>troupe::InformationPage</name>
    <message>
        <source>Value of information</source>
        <translation>Informationswert</translation>
    </message>
    <message>
        <source>For the sake of</source>
        <translation>Im Hinblick auf</translation>
    </message>
    <message>
        <source>The network has no beliefs or options.</source>
        <translation>Das Netz hat weder Einschätzungen noch Optionen.</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>There is nothing left to find out.</source>
        <translation>Es gibt nichts mehr herauszufinden.</translation>
    </message>
    <message>
        <source>The utility that is gained, on average, by finding out each node before choosing. It is 0 if no answer would change the choice.</source>
        <translation>Der Nutzen, den es im Mittel bringt, den jeweiligen Knoten vor der Wahl zu kennen. Er ist 0, wenn keine Antwort die Wahl ändern würde.</translation>
    </message>
    <message>
        <source>How much finding out each node would tell about %1.</source>
        <translation>Wie viel die Kenntnis des jeweiligen Knotens über %1 verraten würde.</translation>
    </message>
</context>
<context>
    <name>troupe::Inspector</name>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>The selected node, or else the network</source>
        <translation>Der ausgewählte Knoten, sonst das Netz</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Which numbers matter most</source>
        <translation>Auf welche Zahlen es am meisten ankommt</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>Information</translation>
    </message>
    <message>
        <source>What is most worth finding out</source>
        <translation>Was herauszufinden sich am meisten lohnt</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>The best option over any two inputs</source>
        <translation>Die beste Option in Abhängigkeit von zwei beliebigen Eingangsgrößen</translation>
    </message>
</context>
<context>
    <name>troupe::ItemList</name>
    <message>
        <source>mine</source>
        <translation>eigen</translation>
    </message>
    <message>
        <source>Search names and descriptions</source>
        <translation>Namen und Beschreibungen suchen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Items of the library</source>
        <translation>Einträge der Bibliothek</translation>
    </message>
    <message>
        <source>Files that cannot be read</source>
        <translation>Nicht lesbare Dateien</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Meine Bibliothek</translation>
    </message>
</context>
<context>
    <name>troupe::ItemSheet</name>
    <message>
        <source>About the item</source>
        <translation>Über den Eintrag</translation>
    </message>
    <message>
        <source>It has no description.</source>
        <translation>Es gibt keine Beschreibung.</translation>
    </message>
    <message>
        <source>What it says</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Nothing but what every scene has.</source>
        <translation>Nur, was jede Szene hat.</translation>
    </message>
    <message>
        <source>Needs, and brings with it</source>
        <translation>Braucht und bringt mit</translation>
    </message>
</context>
<context>
    <name>troupe::Keeper</name>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Forget the rerolls</source>
        <translation>Neue Würfe verwerfen</translation>
    </message>
</context>
<context>
    <name>troupe::KeyList</name>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Nächstes oder voriges Bedienelement</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Give up a drag, or select nobody</source>
        <translation>Ziehen abbrechen oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Klicken</translation>
    </message>
    <message>
        <source>Select someone</source>
        <translation>Jemanden auswählen</translation>
    </message>
    <message>
        <source>Drag, right-drag, wheel</source>
        <translation>Ziehen, rechts ziehen, Rad</translation>
    </message>
    <message>
        <source>Turn, pan, zoom</source>
        <translation>Drehen, verschieben, zoomen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Scrub, or move a cue or a story</source>
        <translation>Spulen, oder ein Stichwort oder eine Geschichte verschieben</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Step in time, or select an actor</source>
        <translation>In der Zeit schreiten oder einen Akteur auswählen</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Rad</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Make, move or resize an appointment</source>
        <translation>Termin anlegen, verschieben oder seine Dauer ändern</translation>
    </message>
    <message>
        <source>Ctrl+drag</source>
        <translation>Strg+Ziehen</translation>
    </message>
    <message>
        <source>Copy an appointment</source>
        <translation>Termin kopieren</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Click a state, or 1 to 9</source>
        <translation>Klick auf einen Zustand, oder 1 bis 9</translation>
    </message>
    <message>
        <source>Observe it, or take that back</source>
        <translation>Als beobachtet setzen, oder das zurücknehmen</translation>
    </message>
    <message>
        <source>Drag a bar</source>
        <translation>Balken ziehen</translation>
    </message>
    <message>
        <source>Uncertain evidence</source>
        <translation>Unsichere Evidenz</translation>
    </message>
    <message>
        <source>Arrows, Shift+arrows</source>
        <translation>Pfeile, Umschalt+Pfeile</translation>
    </message>
    <message>
        <source>Select a node, move it</source>
        <translation>Knoten auswählen, verschieben</translation>
    </message>
    <message>
        <source>Enter, Backspace</source>
        <translation>Eingabetaste, Rücktaste</translation>
    </message>
    <message>
        <source>Step into a sub-network, and back</source>
        <translation>In ein Teilnetz wechseln und zurück</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
</context>
<context>
    <name>troupe::KeyPad</name>
    <message>
        <source>Keys for steering</source>
        <translation>Tasten zum Steuern</translation>
    </message>
    <message>
        <source>Getting ready to steer %1: %2%</source>
        <translation>Steuerung von %1 wird vorbereitet: %2%</translation>
    </message>
    <message>
        <source>Steering %1</source>
        <translation>Sie steuern %1</translation>
    </message>
    <message>
        <source>Click the stage to go on steering %1</source>
        <translation>Klicken Sie auf die Bühne, um %1 weiter zu steuern</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
</context>
<context>
    <name>troupe::LibraryBrowser</name>
    <message>
        <source>Save to my library</source>
        <translation>In meiner Bibliothek speichern</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Library items (*.trp)</source>
        <translation>Bibliothekseinträge (*.trp)</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Save from this scene…</source>
        <translation>Aus der Szene speichern…</translation>
    </message>
    <message>
        <source>Saves a role, an action or anything else to your library, with all that it depends on.</source>
        <translation>Speichert eine Rolle, eine Aktion oder anderes in Ihrer Bibliothek, mit allem, wovon es abhängt.</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Takes an item that somebody has sent you into your library.</source>
        <translation>Nimmt einen Eintrag, den Ihnen jemand geschickt hat, in Ihre Bibliothek auf.</translation>
    </message>
    <message>
        <source>Add to my library</source>
        <translation>Zu meiner Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>My library</source>
        <translation>Meine Bibliothek</translation>
    </message>
    <message>
        <source>Use in this scene</source>
        <translation>In dieser Szene verwenden</translation>
    </message>
    <message>
        <source>Makes it available in the lists of the other tabs.</source>
        <translation>Macht es in den Listen der anderen Reiter verfügbar.</translation>
    </message>
    <message>
        <source>Copy into the scene to change it</source>
        <translation>Zum Ändern in die Szene kopieren</translation>
    </message>
    <message>
        <source>The copy takes the place of the original in this scene.</source>
        <translation>Die Kopie ersetzt in dieser Szene das Original.</translation>
    </message>
    <message>
        <source>Open in its form</source>
        <translation>Im Formular öffnen</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Weitergeben…</translation>
    </message>
    <message>
        <source>Writes it to a file that others can add to their library.</source>
        <translation>Schreibt es in eine Datei, die andere in ihre Bibliothek aufnehmen können.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Takes it out of your library. Scenes keep their copies.</source>
        <translation>Entfernt es aus Ihrer Bibliothek. Szenen behalten ihre Kopien.</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ist ausgewählt</translation>
    </message>
    <message>
        <source>Save a role, an action or anything else from this scene, and it is here for your other scenes.</source>
        <translation>Speichern Sie eine Rolle, eine Aktion oder anderes aus dieser Szene, dann steht es hier für Ihre anderen Szenen bereit.</translation>
    </message>
    <message>
        <source>Choose an item from the list. If that is empty, try fewer words.</source>
        <translation>Wählen Sie einen Eintrag aus der Liste. Ist sie leer, versuchen Sie es mit weniger Wörtern.</translation>
    </message>
    <message>
        <source>Add to this scene</source>
        <translation>Zu dieser Szene hinzufügen</translation>
    </message>
    <message>
        <source>%1 of your own. A scene gets a copy of it.</source>
        <translation>%1 aus Ihrer Bibliothek. Eine Szene erhält eine Kopie.</translation>
    </message>
    <message>
        <source>%1 that every scene has.</source>
        <translation>%1, in jeder Szene vorhanden.</translation>
    </message>
    <message>
        <source>%1 of the library “%2”, which this scene uses.</source>
        <translation>%1 aus der Bibliothek „%2“, die diese Szene verwendet.</translation>
    </message>
    <message>
        <source>%1 of the library “%2”. This scene has its own version.</source>
        <translation>%1 aus der Bibliothek „%2“. Diese Szene hat eine eigene Fassung.</translation>
    </message>
    <message>
        <source>%1 of the library “%2”, which this scene does not use yet.</source>
        <translation>%1 aus der Bibliothek „%2“, die diese Szene noch nicht verwendet.</translation>
    </message>
    <message>
        <source>It could not be saved.</source>
        <translation>Es konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Your library has %1 already.</source>
        <translation>Ihre Bibliothek enthält %1 schon.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 has a mistake in the script, which must be mended first.</source>
        <translation>%1 hat einen Fehler im Skript, der zuerst behoben werden muss.</translation>
    </message>
    <message>
        <source>The file could not be added.</source>
        <translation>Die Datei konnte nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>This scene has nothing of its own yet</source>
        <translation>Diese Szene hat noch nichts Eigenes</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>This scene has %1 already.</source>
        <translation>Diese Szene enthält %1 schon.</translation>
    </message>
    <message>
        <source>%1 has been added to this scene.</source>
        <translation>%1 wurde dieser Szene hinzugefügt.</translation>
    </message>
    <message>
        <source>The name was taken, so it has been added as %1.</source>
        <translation>Der Name war vergeben, daher wurde es als %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Override %1</source>
        <translation>%1 überschreiben</translation>
    </message>
    <message>
        <source>Share %1</source>
        <translation>%1 weitergeben</translation>
    </message>
    <message>
        <source>%1 could not be removed: %2</source>
        <translation>%1 konnte nicht entfernt werden: %2</translation>
    </message>
    <message>
        <source>Remove %1 from your library? This cannot be undone.</source>
        <translation>%1 aus Ihrer Bibliothek entfernen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Saved with the pieces of the stage that it needs: %1. Another scene gets them at the same coordinates.</source>
        <translation>Mit den nötigen Teilen der Bühne gespeichert: %1. Eine andere Szene erhält sie an denselben Koordinaten.</translation>
    </message>
    <message>
        <source>It brought pieces of the stage, which you may need to move on the Draw tab: %1.</source>
        <translation>Es hat Teile der Bühne mitgebracht, die Sie unter „Zeichnen“ vielleicht verschieben müssen: %1.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Loops it on a body of your choice.</source>
        <translation>Spielt es in Schleife auf einem Körper Ihrer Wahl ab.</translation>
    </message>
</context>
<context>
    <name>troupe::LimbSection</name>
    <message>
        <source>Push the shoulders</source>
        <translation>Schultern schieben</translation>
    </message>
    <message>
        <source>Push the hips</source>
        <translation>Hüften schieben</translation>
    </message>
    <message>
        <source>Move it near the body</source>
        <translation>Nah am Körper bewegen</translation>
    </message>
    <message>
        <source>Move it to a thing or a spot</source>
        <translation>Zu einem Ding oder Punkt bewegen</translation>
    </message>
    <message>
        <source>Move it to another’s limb</source>
        <translation>Zu einer fremden Gliedmaße bewegen</translation>
    </message>
    <message>
        <source>Move it to another’s body</source>
        <translation>Zu einem fremden Körper bewegen</translation>
    </message>
    <message>
        <source>Push it with a force</source>
        <translation>Mit einer Kraft schieben</translation>
    </message>
    <message>
        <source>+ Arm</source>
        <translation>+ Arm</translation>
    </message>
    <message>
        <source>+ Leg</source>
        <translation>+ Bein</translation>
    </message>
    <message>
        <source>+ Force on the trunk</source>
        <translation>+ Kraft auf den Rumpf</translation>
    </message>
    <message>
        <source>Lists the ways in which a motor can drive it.</source>
        <translation>Zeigt, wie ein Motor dies antreiben kann.</translation>
    </message>
</context>
<context>
    <name>troupe::ListCommands</name>
    <message>
        <source>New name for %1:</source>
        <translation>Neuer Name für %1:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy something from a list or from the stage first, in this project or in another.</source>
        <translation>Es gibt nichts einzufügen. Kopieren Sie zuerst etwas aus einer Liste oder von der Bühne, in diesem oder einem anderen Projekt.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Aussch&amp;neiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>Duplicate as %1</source>
        <translation>Als %1 duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Pasted, and listed on another tab: %1</source>
        <translation>Eingefügt und in einem anderen Reiter aufgeführt: %1</translation>
    </message>
</context>
<context>
    <name>troupe::LiveCommands</name>
    <message>
        <source>Finish steering</source>
        <translation>Steuern beenden</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Keep the keys in the script, and simulate the rest (Esc)</source>
        <translation>Die Tasten ins Skript übernehmen und den Rest simulieren (Esc)</translation>
    </message>
    <message>
        <source>Steer the selected actor from the keyboard, from the playhead on (Ctrl+T)</source>
        <translation>Den ausgewählten Akteur ab der Abspielposition mit der Tastatur steuern (Strg+T)</translation>
    </message>
    <message>
        <source>Steering %1. Esc finishes.</source>
        <translation>Sie steuern %1. Esc beendet das.</translation>
    </message>
</context>
<context>
    <name>troupe::LocalHistory</name>
    <message>
        <source>This version could not be added to the history: %1</source>
        <translation>Diese Version konnte nicht in den Verlauf aufgenommen werden: %1</translation>
    </message>
</context>
<context>
    <name>troupe::LookCommands</name>
    <message>
        <source>Render &amp;look</source>
        <translation>&amp;Bildstil</translation>
    </message>
    <message>
        <source>&amp;Shaded</source>
        <translation>&amp;Schattiert</translation>
    </message>
    <message>
        <source>Soft light and no lines</source>
        <translation>Weiches Licht, keine Linien</translation>
    </message>
    <message>
        <source>&amp;Cel</source>
        <translation>&amp;Cel</translation>
    </message>
    <message>
        <source>Flat tones and lines, as in a cartoon</source>
        <translation>Flache Töne und Linien, wie im Zeichentrickfilm</translation>
    </message>
    <message>
        <source>&amp;Outline</source>
        <translation>&amp;Kontur</translation>
    </message>
    <message>
        <source>Ink on paper, as in a storyboard</source>
        <translation>Tusche auf Papier, wie im Storyboard</translation>
    </message>
    <message>
        <source>&amp;Tones, lines and colours…</source>
        <translation>&amp;Tonstufen, Linien und Farben…</translation>
    </message>
    <message>
        <source>&amp;Another look from the playhead on…</source>
        <translation>&amp;Anderer Bildstil ab der Abspielposition…</translation>
    </message>
    <message>
        <source>Change the look</source>
        <translation>Bildstil ändern</translation>
    </message>
    <message>
        <source>Add a look</source>
        <translation>Bildstil hinzufügen</translation>
    </message>
</context>
<context>
    <name>troupe::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Cast and settings</source>
        <translation>Besetzung und &amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>&amp;Warum</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;Filter the cast</source>
        <translation>Besetzung &amp;filtern</translation>
    </message>
    <message>
        <source>Reset the c&amp;amera</source>
        <translation>&amp;Kamera zurücksetzen</translation>
    </message>
    <message>
        <source>S&amp;wap in at the playhead</source>
        <translation>An der Abspielposition &amp;einwechseln</translation>
    </message>
    <message>
        <source>After an edit, simulate from the &amp;beginning</source>
        <translation>Nach einer Änderung von &amp;vorn simulieren</translation>
    </message>
    <message>
        <source>After an edit, swap it in at the &amp;playhead</source>
        <translation>Nach einer Änderung an der Abspiel&amp;position einwechseln</translation>
    </message>
    <message>
        <source>After an edit, only &amp;check</source>
        <translation>Nach einer Änderung &amp;nur prüfen</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Export calen&amp;dar…</source>
        <translation>Kalender e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Direct</source>
        <translation>&amp;Regie</translation>
    </message>
    <message>
        <source>Move the &amp;keyboard</source>
        <translation>&amp;Tastaturfokus bewegen</translation>
    </message>
    <message>
        <source>To the &amp;next control</source>
        <translation>Zum &amp;nächsten Bedienelement</translation>
    </message>
    <message>
        <source>To the &amp;previous control</source>
        <translation>Zum &amp;vorigen Bedienelement</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
</context>
<context>
    <name>troupe::ManualWindow</name>
    <message>
        <source>An accident at a junction</source>
        <translation>Ein Unfall an einer Kreuzung</translation>
    </message>
    <message>
        <source>An office with a weekly meeting</source>
        <translation>Ein Büro mit einer wöchentlichen Besprechung</translation>
    </message>
    <message>
        <source>A role that decides by a network</source>
        <translation>Eine Rolle, die mit einem Netz entscheidet</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>troupe::MapChart</name>
    <message>
        <source>Map of the best option</source>
        <translation>Karte der besten Option</translation>
    </message>
    <message>
        <source>At %1 and %2, %3 is best with %4, and leads by %5.</source>
        <translation>Bei %1 und %2 ist %3 mit %4 am besten und liegt um %5 vorn.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>troupe::MapPage</name>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>A map needs a decision that is still to be taken, and two chance nodes.</source>
        <translation>Eine Karte braucht eine noch offene Entscheidung und zwei Zufallsknoten.</translation>
    </message>
    <message>
        <source>There is no map for these two.</source>
        <translation>Für diese beiden gibt es keine Karte.</translation>
    </message>
    <message>
        <source>The best option of %1 as two probabilities vary. Click or drag to try a point.</source>
        <translation>Die beste Option von %1 in Abhängigkeit von zwei Wahrscheinlichkeiten. Klicken oder ziehen Sie, um einen Punkt auszuprobieren.</translation>
    </message>
</context>
<context>
    <name>troupe::Marks</name>
    <message>
        <source>%1 is stuck</source>
        <translation>%1 steckt fest</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Wechsel</translation>
    </message>
    <message>
        <source>An edit was swapped in here</source>
        <translation>Hier wurde eine Änderung eingewechselt</translation>
    </message>
</context>
<context>
    <name>troupe::MeasureCard</name>
    <message>
        <source>At the playhead</source>
        <translation>An der Abspielposition</translation>
    </message>
    <message>
        <source>Change, export or remove this measure</source>
        <translation>Diese Messung ändern, exportieren oder entfernen</translation>
    </message>
    <message>
        <source>Show all the charts</source>
        <translation>Alle Diagramme zeigen</translation>
    </message>
    <message>
        <source>Enlarge, with all its figures and people</source>
        <translation>Vergrößern, mit allen Kennzahlen und Personen</translation>
    </message>
    <message>
        <source>Go to that moment. Why then tells what they were doing.</source>
        <translation>Zu diesem Moment springen. „Warum“ zeigt dann, was die Person tat.</translation>
    </message>
</context>
<context>
    <name>troupe::MeasureChart</name>
    <message>
        <source>Chart of %1</source>
        <translation>Diagramm von %1</translation>
    </message>
    <message>
        <source>Left and Right move the playhead. Plus and minus zoom.</source>
        <translation>Links und Rechts bewegen die Abspielposition. Plus und Minus zoomen.</translation>
    </message>
    <message>
        <source>Left and Right choose a bar. Enter lists who is in it.</source>
        <translation>Links und Rechts wählen einen Balken. Die Eingabetaste zeigt, wer dazugehört.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Held take: %1</source>
        <translation>Gemerkte Aufnahme: %1</translation>
    </message>
    <message>
        <source>Enlarge the chart to list all %1</source>
        <translation>Diagramm vergrößern, um alle %1 aufzulisten</translation>
    </message>
</context>
<context>
    <name>troupe::MeasureDetails</name>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>All the figures of this measure</source>
        <translation>Alle Kennzahlen dieser Messung</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Everybody who was measured, the worst off first</source>
        <translation>Alle Gemessenen, die ungünstigsten Fälle zuerst</translation>
    </message>
    <message>
        <source>This take</source>
        <translation>Diese Aufnahme</translation>
    </message>
    <message>
        <source>Held take</source>
        <translation>Gemerkte Aufnahme</translation>
    </message>
    <message>
        <source>Choose somebody to go to that moment. Why then tells what they were doing.</source>
        <translation>Wählen Sie jemanden, um zu diesem Moment zu springen. „Warum“ zeigt dann, was die Person tat.</translation>
    </message>
</context>
<context>
    <name>troupe::MeasureFields</name>
    <message>
        <source>service points</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>a drawn line</source>
        <translation>gezeichnete Linie</translation>
    </message>
    <message>
        <source>places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>a whole level</source>
        <translation>ganze Ebene</translation>
    </message>
    <message>
        <source>an area of its own</source>
        <translation>eigene Fläche</translation>
    </message>
    <message>
        <source>a time</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>an event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>How the moment is given</source>
        <translation>Wie der Zeitpunkt angegeben wird</translation>
    </message>
    <message>
        <source>How the site is given</source>
        <translation>Wie die Messstelle angegeben wird</translation>
    </message>
</context>
<context>
    <name>troupe::MeasureTool</name>
    <message>
        <source>That line is too short. Drag right across the way that people take.</source>
        <translation>Diese Linie ist zu kurz. Ziehen Sie sie quer über den ganzen Weg der Personen.</translation>
    </message>
    <message>
        <source>Flow across %1</source>
        <translation>Durchfluss an %1</translation>
    </message>
    <message>
        <source>Density in %1</source>
        <translation>Dichte in %1</translation>
    </message>
    <message>
        <source>Speed in %1</source>
        <translation>Geschwindigkeit in %1</translation>
    </message>
    <message>
        <source>Queue length and wait at %1</source>
        <translation>Schlangenlänge und Wartezeit an %1</translation>
    </message>
    <message>
        <source>Occupancy of %1</source>
        <translation>Belegung von %1</translation>
    </message>
    <message>
        <source>Time to clear %1</source>
        <translation>Räumungszeit von %1</translation>
    </message>
    <message>
        <source>Start a line here</source>
        <translation>Hier eine Linie beginnen</translation>
    </message>
    <message>
        <source>Start an area here</source>
        <translation>Hier eine Fläche beginnen</translation>
    </message>
    <message>
        <source>Travel time from %1</source>
        <translation>Wegzeit von %1</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Click to measure %1</source>
        <translation>Klicken, um %1 zu messen</translation>
    </message>
</context>
<context>
    <name>troupe::MeasureWords</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Queue length and wait</source>
        <translation>Schlangenlänge und Wartezeit</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Travel time</source>
        <translation>Wegzeit</translation>
    </message>
    <message>
        <source>Lateness</source>
        <translation>Verspätung</translation>
    </message>
    <message>
        <source>Time to clear</source>
        <translation>Räumungszeit</translation>
    </message>
    <message>
        <source>Any expression</source>
        <translation>Beliebiger Ausdruck</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Crossings a second, at each moment</source>
        <translation>Durchgänge pro Sekunde, zu jedem Zeitpunkt</translation>
    </message>
    <message>
        <source>The value at each sample. The band shows how high and how low it went in between</source>
        <translation>Die einzelnen Messwerte. Das Band zeigt, wie hoch und wie tief der Wert dazwischen lag</translation>
    </message>
    <message>
        <source>How many so far, at each moment</source>
        <translation>Die bisherige Anzahl, zu jedem Zeitpunkt</translation>
    </message>
    <message>
        <source>A histogram of the times. Click a bar to see who is in it</source>
        <translation>Ein Histogramm der Zeiten. Ein Klick auf einen Balken zeigt, wer dazugehört</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Crossings so far</source>
        <translation>Durchgänge bisher</translation>
    </message>
    <message>
        <source>Served so far</source>
        <translation>Bisher bedient</translation>
    </message>
    <message>
        <source>Out so far</source>
        <translation>Bisher draußen</translation>
    </message>
    <message>
        <source>Arrived so far</source>
        <translation>Bisher angekommen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Not served</source>
        <translation>Nicht bedient</translation>
    </message>
    <message>
        <source>Never came</source>
        <translation>Nicht erschienen</translation>
    </message>
    <message>
        <source>Never got out</source>
        <translation>Nicht hinausgelangt</translation>
    </message>
    <message>
        <source>Never arrived</source>
        <translation>Nicht angekommen</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Last across: %1</source>
        <translation>Letzter Durchgang: %1</translation>
    </message>
    <message>
        <source>Longest wait: %1</source>
        <translation>Längste Wartezeit: %1</translation>
    </message>
    <message>
        <source>Longest stay: %1</source>
        <translation>Längster Aufenthalt: %1</translation>
    </message>
    <message>
        <source>Slowest: %1</source>
        <translation>Am langsamsten: %1</translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>Am spätesten: %1</translation>
    </message>
    <message>
        <source>Last one out: %1</source>
        <translation>Zuletzt draußen: %1</translation>
    </message>
</context>
<context>
    <name>troupe::MonthSheet</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weiterer</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>troupe::MotorChoices</name>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Take it out of this blender</source>
        <translation>Aus diesem Mischer entfernen</translation>
    </message>
    <message>
        <source>shoulders</source>
        <translation>Schultern</translation>
    </message>
    <message>
        <source>hips</source>
        <translation>Hüften</translation>
    </message>
    <message>
        <source>hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>foot</source>
        <translation>Fuß</translation>
    </message>
    <message>
        <source>elbow</source>
        <translation>Ellbogen</translation>
    </message>
    <message>
        <source>knee</source>
        <translation>Knie</translation>
    </message>
    <message>
        <source>hands</source>
        <translation>Hände</translation>
    </message>
    <message>
        <source>feet</source>
        <translation>Füße</translation>
    </message>
    <message>
        <source>elbows</source>
        <translation>Ellbogen</translation>
    </message>
    <message>
        <source>knees</source>
        <translation>Knie</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>head</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>pelvis</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>shoulder</source>
        <translation>Schulter</translation>
    </message>
    <message>
        <source>hip</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>toe</source>
        <translation>Zehe</translation>
    </message>
    <message>
        <source>weighted average</source>
        <translation>gewichteter Mittelwert</translation>
    </message>
    <message>
        <source>Each active motor counts by its activation.</source>
        <translation>Jeder aktive Motor zählt gemäß seiner Aktivierung.</translation>
    </message>
    <message>
        <source>order of the list</source>
        <translation>Reihenfolge der Liste</translation>
    </message>
    <message>
        <source>The first that is active has all the say.</source>
        <translation>Der erste aktive hat allein das Sagen.</translation>
    </message>
    <message>
        <source>highest activation</source>
        <translation>höchste Aktivierung</translation>
    </message>
    <message>
        <source>The most active has all the say.</source>
        <translation>Der aktivste hat allein das Sagen.</translation>
    </message>
    <message>
        <source>+ Motor or blender</source>
        <translation>+ Motor oder Mischer</translation>
    </message>
    <message>
        <source>Lists those that are in no blender yet.</source>
        <translation>Zeigt die, die noch in keinem Mischer stehen.</translation>
    </message>
    <message>
        <source>There is no other motor. Make one with New.</source>
        <translation>Es gibt keinen weiteren Motor. Legen Sie mit „Neu“ einen an.</translation>
    </message>
</context>
<context>
    <name>troupe::MovieWriter</name>
    <message>
        <source>ffmpeg could not be started: %1</source>
        <translation>ffmpeg ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, which was not found. Install it (on Debian or Ubuntu: sudo apt install ffmpeg), or write numbered PNGs.</source>
        <translation>Ein MP4 braucht das Programm ffmpeg, das nicht gefunden wurde. Installieren Sie es (unter Debian oder Ubuntu: sudo apt install ffmpeg), oder schreiben Sie nummerierte PNGs.</translation>
    </message>
    <message>
        <source>An MP4 needs ffmpeg, and %1 does not work. Install it again, or write numbered PNGs.</source>
        <translation>Ein MP4 braucht ffmpeg, und %1 funktioniert nicht. Installieren Sie es neu, oder schreiben Sie nummerierte PNGs.</translation>
    </message>
    <message>
        <source>An MP4 needs the encoder libx264, which %1 lacks. Install an ffmpeg that has it, or write numbered PNGs.</source>
        <translation>Ein MP4 braucht den Encoder libx264, der in %1 fehlt. Installieren Sie ein ffmpeg, das ihn enthält, oder schreiben Sie nummerierte PNGs.</translation>
    </message>
    <message>
        <source>An MP4 with an odd width or height plays in VLC and mpv, but not in every browser or editor.</source>
        <translation>Ein MP4 mit ungerader Breite oder Höhe läuft in VLC und mpv, aber nicht in jedem Browser oder Schnittprogramm.</translation>
    </message>
    <message>
        <source>%1: the film cannot be written, because the disk is full.</source>
        <translation>%1: Der Film kann nicht geschrieben werden, weil der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>%1: ffmpeg crashed or was killed before the film was whole.</source>
        <translation>%1: ffmpeg ist abgestürzt oder wurde zwangsweise beendet, bevor der Film fertig war.</translation>
    </message>
    <message>
        <source>%1: ffmpeg stopped with status %2 before the film was whole.</source>
        <translation>%1: ffmpeg endete mit Status %2, bevor der Film fertig war.</translation>
    </message>
</context>
<context>
    <name>troupe::NeedChart</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>How the need rises</source>
        <translation>Wie das Bedürfnis steigt</translation>
    </message>
    <message>
        <source>No curve: it does not rise by itself, or a formula gives each actor their own.</source>
        <translation>Keine Kurve: Es steigt nicht von selbst, oder eine Formel gibt jedem Akteur eine eigene.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>felt from the start</source>
        <translation>von Beginn an spürbar</translation>
    </message>
    <message>
        <source>urgent from the start</source>
        <translation>von Beginn an dringend</translation>
    </message>
    <message>
        <source>felt after %1</source>
        <translation>spürbar nach %1</translation>
    </message>
    <message>
        <source>urgent after %1</source>
        <translation>dringend nach %1</translation>
    </message>
</context>
<context>
    <name>troupe::NetworkEditor</name>
    <message>
        <source>This scenario</source>
        <translation>Dieses Szenario</translation>
    </message>
    <message>
        <source>%1 (not in use)</source>
        <translation>%1 (ungenutzt)</translation>
    </message>
    <message>
        <source>Read-only until its mistake is mended in the script. %1</source>
        <translation>Schreibgeschützt, bis der Fehler im Skript behoben ist. %1</translation>
    </message>
    <message>
        <source>From %1. Your first edit copies it into this scenario.</source>
        <translation>Aus %1. Ihre erste Änderung kopiert es in dieses Szenario.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Show the list of networks</source>
        <translation>Liste der Netze zeigen</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Empty network</source>
        <translation>Leeres Netz</translation>
    </message>
    <message>
        <source>Add a network</source>
        <translation>Netz hinzufügen</translation>
    </message>
    <message>
        <source>Small example</source>
        <translation>Kleines Beispiel</translation>
    </message>
    <message>
        <source>Duplicate this one</source>
        <translation>Dieses duplizieren</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>A decision network weighs uncertain evidence and picks the option of highest expected utility. Draw one, try evidence on it, and let your actors decide by it. Files of GeNIe, Hugin and Netica can be dropped here.</source>
        <translation>Ein Entscheidungsnetz wägt unsichere Evidenz ab und wählt die Option mit dem höchsten Erwartungsnutzen. Zeichnen Sie eines, probieren Sie Evidenz daran aus, und lassen Sie Ihre Akteure danach entscheiden. Dateien von GeNIe, Hugin und Netica können Sie hier ablegen.</translation>
    </message>
    <message>
        <source>This scenario has no decision networks</source>
        <translation>Dieses Szenario hat keine Entscheidungsnetze</translation>
    </message>
    <message>
        <source>Start from a small example</source>
        <translation>Mit einem kleinen Beispiel beginnen</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>Or choose one of the libraries&apos; networks from the list.</source>
        <translation>Oder wählen Sie in der Liste ein Netz aus den Bibliotheken.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Draw a network</source>
        <translation>Netz zeichnen</translation>
    </message>
</context>
<context>
    <name>troupe::NetworkSession</name>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The actor&apos;s own numbers</source>
        <translation>Eigene Zahlen des Akteurs</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Observes</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Observed as “%1” if</source>
        <translation>Als „%1“ beobachtet, wenn</translation>
    </message>
    <message>
        <source>In the scene</source>
        <translation>In der Szene</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>A priori</translation>
    </message>
    <message>
        <source>Takes the place of the table, as a trait of character does.</source>
        <translation>Tritt an die Stelle der Tabelle, etwa für einen Charakterzug.</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Likelihood</translation>
    </message>
    <message>
        <source>Uncertain evidence: a weight for each state.</source>
        <translation>Unsichere Evidenz: ein Gewicht für jeden Zustand.</translation>
    </message>
    <message>
        <source>Steps of option %1</source>
        <translation>Schritte der Option %1</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>any person</source>
        <translation>jede Person</translation>
    </message>
    <message>
        <source>Nothing in this scenario uses it yet. To have actors decide by it, give a reaction or a routine the step “decide by %1”.</source>
        <translation>Noch nichts in diesem Szenario verwendet es. Damit Akteure danach entscheiden, geben Sie einer Reaktion oder Routine den Schritt „entscheide nach %1“.</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Verwendet von %1.</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Click a state to observe it, and again to take that back. Drag its bar for uncertain evidence, or Shift+click to rule it out. None of this is saved.</source>
        <translation>Ein Klick auf einen Zustand setzt ihn als beobachtet, ein zweiter nimmt das zurück. Ziehen Sie seinen Balken für unsichere Evidenz, oder schließen Sie ihn mit Umschalt+Klick aus. Nichts davon wird gespeichert.</translation>
    </message>
    <message>
        <source>Click the title of a node to edit its table. Drag from the arrow on its rim to draw an arc.</source>
        <translation>Klicken Sie auf den Titel eines Knotens, um seine Tabelle zu bearbeiten. Ziehen Sie vom Pfeil an seinem Rand aus, um eine Kante zu zeichnen.</translation>
    </message>
    <message>
        <source>Select someone on the timeline or the stage to see the network as he or she saw it.</source>
        <translation>Wählen Sie in der Zeitleiste oder auf der Bühne jemanden aus, um das Netz aus der Sicht dieser Person zu sehen.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Used by the role</source>
        <translation>Für die Rolle</translation>
    </message>
    <message>
        <source>There is no network called %1.</source>
        <translation>Es gibt kein Netz namens %1.</translation>
    </message>
    <message>
        <source>This network has a mistake in the script, and cannot be edited here until that is mended.</source>
        <translation>Dieses Netz hat einen Fehler im Skript und lässt sich hier erst bearbeiten, wenn er behoben ist.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>Deterministisch</translation>
    </message>
    <message>
        <source>Noisy</source>
        <translation>Noisy</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Utility</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>observes %1</source>
        <translation>beobachtet %1</translation>
    </message>
    <message>
        <source>prior %1</source>
        <translation>a priori %1</translation>
    </message>
    <message>
        <source>likelihood %1</source>
        <translation>Likelihood %1</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>erwartet: %1</translation>
    </message>
    <message>
        <source>not perceived</source>
        <translation>nicht wahrgenommen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>, likelihood %1</source>
        <translation>, Likelihood %1</translation>
    </message>
    <message>
        <source>Under the best policy: %1</source>
        <translation>Bei optimaler Strategie: %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name of number %1</source>
        <translation>Name von Nummer %1</translation>
    </message>
    <message>
        <source>+ Parent</source>
        <translation>+ Elternknoten</translation>
    </message>
    <message>
        <source>Type of node</source>
        <translation>Knotentyp</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Shown in place of the name</source>
        <translation>Wird statt des Namens gezeigt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>What it is multiplied by before the utilities are added up.</source>
        <translation>Womit er multipliziert wird, bevor die Nutzenwerte addiert werden.</translation>
    </message>
    <message>
        <source>+ Option</source>
        <translation>+ Option</translation>
    </message>
    <message>
        <source>+ State</source>
        <translation>+ Zustand</translation>
    </message>
    <message>
        <source>Options, and what each does</source>
        <translation>Optionen und was sie tun</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Known beforehand</source>
        <translation>Vorher bekannt</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>Elternknoten</translation>
    </message>
    <message>
        <source>In words</source>
        <translation>In Worten</translation>
    </message>
    <message>
        <source>+ Parameter</source>
        <translation>+ Parameter</translation>
    </message>
</context>
<context>
    <name>troupe::NetworkTab</name>
    <message>
        <source>Export networ&amp;k…</source>
        <translation>Netz exp&amp;ortieren…</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Reading the network…</source>
        <translation>Netz wird gelesen…</translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation>%1 konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 wurde importiert</translation>
    </message>
    <message>
        <source>Import network</source>
        <translation>Netz importieren</translation>
    </message>
    <message>
        <source>GeNIe, Hugin, Netica and BIF (%1)</source>
        <translation>GeNIe, Hugin, Netica und BIF (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>There is nothing to export.</source>
        <translation>Es gibt nichts zu exportieren.</translation>
    </message>
    <message>
        <source>Choose a network in the list first.</source>
        <translation>Wählen Sie zuerst ein Netz in der Liste.</translation>
    </message>
    <message>
        <source>The network cannot be exported while it has mistakes.</source>
        <translation>Das Netz lässt sich nicht exportieren, solange es Fehler hat.</translation>
    </message>
    <message>
        <source>Export network</source>
        <translation>Netz exportieren</translation>
    </message>
    <message>
        <source>GeNIe (*.xdsl)</source>
        <translation>GeNIe (*.xdsl)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>Die Datei konnte nicht geschrieben werden.</translation>
    </message>
</context>
<context>
    <name>troupe::NodeCommands</name>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>There are no nodes to paste. Copy some first, in this network or in another.</source>
        <translation>Es gibt keine Knoten einzufügen. Kopieren Sie zuerst welche, in diesem oder einem anderen Netz.</translation>
    </message>
    <message>
        <source>Paste into %1</source>
        <translation>In %1 einfügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>These depended on %1, so check their numbers: %2.</source>
        <translation>Diese hingen von %1 ab; prüfen Sie ihre Zahlen: %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>troupe::OfferPopup</name>
    <message>
        <source>Keep only</source>
        <translation>Nur dies behalten</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>At hand</source>
        <translation>Zur Hand</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>The actor’s metrics</source>
        <translation>Kennwerte des Akteurs</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Wirkungen</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Individuals</source>
        <translation>Individuen</translation>
    </message>
    <message>
        <source>Casts and groups</source>
        <translation>Besetzungen und Gruppen</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Props and doors</source>
        <translation>Requisiten und Türen</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Found when needed</source>
        <translation>Bei Bedarf gesucht</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Calculations</source>
        <translation>Berechnungen</translation>
    </message>
    <message>
        <source>Others’ metrics</source>
        <translation>Kennwerte anderer</translation>
    </message>
    <message>
        <source>Search, or type a value</source>
        <translation>Suchen oder einen Wert eingeben</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Pick on the stage…</source>
        <translation>Auf der Bühne auswählen…</translation>
    </message>
    <message>
        <source>Type to find more</source>
        <translation>Tippen Sie, um mehr zu finden</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Wie eingegeben</translation>
    </message>
    <message>
        <source>Nothing here fits</source>
        <translation>Hier passt nichts</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Einschränkungen</translation>
    </message>
</context>
<context>
    <name>troupe::OutlineTool</name>
    <message>
        <source>That has no area. Drag from one corner to the opposite one.</source>
        <translation>Das hat keine Fläche. Ziehen Sie von einer Ecke zur gegenüberliegenden.</translation>
    </message>
</context>
<context>
    <name>troupe::Overlays</name>
    <message>
        <source>Select somebody on stage to see their overlays, or show everybody’s.</source>
        <translation>Wählen Sie jemanden auf der Bühne aus, oder zeigen Sie die Einblendungen für alle.</translation>
    </message>
    <message>
        <source>No forces now: a body is simulated only in a physical action or under a motor.</source>
        <translation>Derzeit keine Kräfte: Ein Körper wird nur in einer physikalischen Aktion oder unter einem Motor simuliert.</translation>
    </message>
    <message>
        <source>No activations now: no motor is running.</source>
        <translation>Derzeit keine Aktivierungen: Kein Motor läuft.</translation>
    </message>
</context>
<context>
    <name>troupe::PartInspector</name>
    <message>
        <source>+ Motor</source>
        <translation>+ Motor</translation>
    </message>
    <message>
        <source>+ Decorator</source>
        <translation>+ Dekorator</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Drag from the arrow on a state&apos;s rim to another state, or to an empty place, to add a transition. Click a state or a transition to edit it.</source>
        <translation>Ziehen Sie vom Pfeil am Rand eines Zustands zu einem anderen oder ins Leere, um einen Übergang hinzuzufügen. Klicken Sie auf einen Zustand oder Übergang, um ihn zu bearbeiten.</translation>
    </message>
    <message>
        <source>Drag a node from the left to below the one that should own it. Branches run from left to right; drag one past another to change their order.</source>
        <translation>Ziehen Sie einen Knoten von links unter den, zu dem er gehören soll. Zweige laufen von links nach rechts; ziehen Sie einen am anderen vorbei, um die Reihenfolge zu ändern.</translation>
    </message>
    <message>
        <source>Transition from any state</source>
        <translation>Übergang aus jedem Zustand</translation>
    </message>
    <message>
        <source>Transition from %1</source>
        <translation>Übergang aus %1</translation>
    </message>
    <message>
        <source>This cannot be changed here. Click beside the nodes to see why.</source>
        <translation>Dies lässt sich hier nicht ändern. Klicken Sie neben die Knoten, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Why uses this name, and a condition can ask for it with “is doing”.</source>
        <translation>„Warum“ verwendet diesen Namen, und eine Bedingung kann ihn mit „is doing“ abfragen.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Kein Name</translation>
    </message>
    <message>
        <source>A state needs a name.</source>
        <translation>Ein Zustand braucht einen Namen.</translation>
    </message>
    <message>
        <source>%1 already has something called %2.</source>
        <translation>In %1 gibt es schon etwas namens %2.</translation>
    </message>
    <message>
        <source>Rename in %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Changes it into another kind, and keeps what both have.</source>
        <translation>Wandelt es in eine andere Art um und behält, was beide gemeinsam haben.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>The scenario has no events yet. Add one on the Actions tab.</source>
        <translation>Das Szenario hat noch keine Ereignisse. Legen Sie eines unter „Aktionen“ an.</translation>
    </message>
    <message>
        <source>%1. To %2, %3</source>
        <translation>%1. Zu %2, %3</translation>
    </message>
    <message>
        <source>+ Transition</source>
        <translation>+ Übergang</translation>
    </message>
    <message>
        <source>Adds a transition from here to the state that you choose.</source>
        <translation>Fügt einen Übergang von hier zum Zustand Ihrer Wahl hinzu.</translation>
    </message>
    <message>
        <source>Transitions, in order</source>
        <translation>Übergänge, der Reihe nach</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Has it tried before the one that now comes before it (Alt+Left).</source>
        <translation>Wird dann vor dem jetzigen Vorgänger versucht (Alt+Links).</translation>
    </message>
    <message>
        <source>Has it tried after the one that now comes after it (Alt+Right).</source>
        <translation>Wird dann nach dem jetzigen Nachfolger versucht (Alt+Rechts).</translation>
    </message>
    <message>
        <source>Number %1 of %2</source>
        <translation>Nr. %1 von %2</translation>
    </message>
</context>
<context>
    <name>troupe::PeopleField</name>
    <message>
        <source>People, groups or roles, with ; between them</source>
        <translation>Personen, Gruppen oder Rollen, getrennt durch ;</translation>
    </message>
    <message>
        <source>Choose from a list</source>
        <translation>Aus einer Liste auswählen</translation>
    </message>
</context>
<context>
    <name>troupe::PieceInspector</name>
    <message>
        <source>Selected: %1</source>
        <translation>Ausgewählt: %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>Turn by…</source>
        <translation>Drehen um…</translation>
    </message>
    <message>
        <source>Turn by</source>
        <translation>Drehen um</translation>
    </message>
    <message>
        <source>Degrees anticlockwise. Press Enter.</source>
        <translation>Grad gegen den Uhrzeigersinn. Drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Type an angle in degrees, such as 30.</source>
        <translation>Geben Sie einen Winkel in Grad ein, etwa 30.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Show its chart</source>
        <translation>Diagramm zeigen</translation>
    </message>
    <message>
        <source>Make the width a setting</source>
        <translation>Breite zur Einstellung machen</translation>
    </message>
    <message>
        <source>It gets a slider beside the stage, and a study can vary it.</source>
        <translation>Sie erhält einen Schieberegler neben der Bühne, und eine Studie kann sie variieren.</translation>
    </message>
</context>
<context>
    <name>troupe::PieceList</name>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Find on the stage</source>
        <translation>Auf der Bühne suchen</translation>
    </message>
    <message>
        <source>Everything on the stage</source>
        <translation>Alles auf der Bühne</translation>
    </message>
    <message>
        <source>Nothing is selected. Click on something, or choose it here.</source>
        <translation>Nichts ist ausgewählt. Klicken Sie etwas an, oder wählen Sie es hier.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messung</translation>
    </message>
</context>
<context>
    <name>troupe::PieceMeasures</name>
    <message>
        <source>Type a length, such as 3.5 m or 80 cm.</source>
        <translation>Geben Sie eine Länge ein, etwa 3.5 m oder 80 cm.</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>West edge</source>
        <translation>Westrand</translation>
    </message>
    <message>
        <source>Metres east of the origin</source>
        <translation>Meter östlich des Ursprungs</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>South edge</source>
        <translation>Südrand</translation>
    </message>
    <message>
        <source>Metres north of the origin</source>
        <translation>Meter nördlich des Ursprungs</translation>
    </message>
    <message>
        <source>Only what has a size in this direction can be given another, above zero.</source>
        <translation>Nur was in dieser Richtung eine Größe hat, kann eine andere erhalten, und zwar über null.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>From west to east, in metres</source>
        <translation>Von West nach Ost, in Metern</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>From south to north, in metres</source>
        <translation>Von Süd nach Nord, in Metern</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>From end to end, in metres</source>
        <translation>Von Ende zu Ende, in Metern</translation>
    </message>
    <message>
        <source>That would be %1. Add the unit, as in 900 mm.</source>
        <translation>Das wären %1. Geben Sie die Einheit an, etwa 900 mm.</translation>
    </message>
    <message>
        <source>It takes a length above zero, and something with just two ends.</source>
        <translation>Nötig sind eine Länge über null und etwas mit nur zwei Enden.</translation>
    </message>
    <message>
        <source>In metres, or the name of a setting</source>
        <translation>In Metern oder als Name einer Einstellung</translation>
    </message>
</context>
<context>
    <name>troupe::PieceWidth</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Type a length, such as 90 cm, or the name of a setting that is one.</source>
        <translation>Geben Sie eine Länge wie 90 cm ein oder den Namen einer Einstellung, die eine Länge ist.</translation>
    </message>
    <message>
        <source>“%1” is not a length above zero, such as 1.2 m.</source>
        <translation>„%1“ ist keine Länge über null wie etwa 1.2 m.</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
</context>
<context>
    <name>troupe::Pilot</name>
    <message>
        <source>The script has errors. Mend them, and then steer.</source>
        <translation>Das Skript hat Fehler. Beheben Sie diese vor dem Steuern.</translation>
    </message>
    <message>
        <source>The last edit is not in the take yet. Steer once it is.</source>
        <translation>Die letzte Änderung ist noch nicht in der Aufnahme. Steuern Sie, sobald sie es ist.</translation>
    </message>
    <message>
        <source>%1 is kept, and so repeats an earlier take. Release them first.</source>
        <translation>%1 wird beibehalten und wiederholt daher eine frühere Aufnahme. Geben Sie den Akteur zuerst frei.</translation>
    </message>
    <message>
        <source>%1 is not on stage now. Move the playhead to where they are.</source>
        <translation>%1 ist gerade nicht auf der Bühne. Setzen Sie die Abspielposition auf einen Moment, in dem der Akteur da ist.</translation>
    </message>
    <message>
        <source>The scene ends here. Move the playhead back to where steering should start.</source>
        <translation>Die Szene endet hier. Setzen Sie die Abspielposition dorthin zurück, wo das Steuern beginnen soll.</translation>
    </message>
    <message>
        <source>Select somebody to steer.</source>
        <translation>Wählen Sie jemanden zum Steuern aus.</translation>
    </message>
    <message>
        <source>The take cannot be read.</source>
        <translation>Die Aufnahme kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The library’s pilot is for people, and nothing of %1’s reads the keyboard.</source>
        <translation>Die Steuerung der Bibliothek ist für Personen gedacht, und bei %1 liest nichts die Tastatur.</translation>
    </message>
    <message>
        <source>%1 cannot be given the trait Piloted here. Add it in the script.</source>
        <translation>%1 kann die Eigenschaft Piloted hier nicht erhalten. Ergänzen Sie sie im Skript.</translation>
    </message>
    <message>
        <source>Make %1 steerable</source>
        <translation>%1 steuerbar machen</translation>
    </message>
    <message>
        <source>Steering has stopped: %1</source>
        <translation>Das Steuern wurde beendet: %1</translation>
    </message>
    <message>
        <source>The scene has ended, and so has the steering.</source>
        <translation>Die Szene ist zu Ende, und damit auch das Steuern.</translation>
    </message>
    <message>
        <source>Steer %1</source>
        <translation>%1 steuern</translation>
    </message>
    <message>
        <source>Clear the steering of %1</source>
        <translation>Steuerung von %1 löschen</translation>
    </message>
    <message>
        <source>A run of a study cannot be steered. Go back to your scenario first.</source>
        <translation>Ein Lauf einer Studie lässt sich nicht steuern. Kehren Sie zuerst zu Ihrem Szenario zurück.</translation>
    </message>
</context>
<context>
    <name>troupe::PlanView</name>
    <message>
        <source>Plan of the stage</source>
        <translation>Plan der Bühne</translation>
    </message>
    <message>
        <source>Nothing is drawn yet. Take Ground, Road or Room on the left, and drag here.</source>
        <translation>Noch ist nichts gezeichnet. Wählen Sie links Boden, Straße oder Raum, und ziehen Sie hier.</translation>
    </message>
</context>
<context>
    <name>troupe::PlotWords</name>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>It has not begun to measure.</source>
        <translation>Die Messung hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>Who is out for good is known when the run ends.</source>
        <translation>Wer endgültig draußen ist, steht erst am Ende des Laufs fest.</translation>
    </message>
    <message>
        <source>Nobody has been timed.</source>
        <translation>Für niemanden wurde eine Zeit gemessen.</translation>
    </message>
    <message>
        <source>It has no value in this time.</source>
        <translation>In diesem Zeitraum gibt es keinen Wert.</translation>
    </message>
</context>
<context>
    <name>troupe::PreferenceCommands</name>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>&amp;Optionen…</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Farbs&amp;chema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Languages other than English were translated by a language model, and no native speaker has checked them. Names in the library stay English.</source>
        <translation>Andere Sprachen als Englisch hat ein Sprachmodell übersetzt; kein Muttersprachler hat sie geprüft. Namen in der Bibliothek bleiben englisch.</translation>
    </message>
    <message>
        <source>The preferences could not be saved. They hold until Troupe is closed.</source>
        <translation>Die Einstellungen konnten nicht gespeichert werden. Sie gelten, bis Troupe beendet wird.</translation>
    </message>
    <message>
        <source>%1 is read-only, or its disk is full.</source>
        <translation>%1 ist schreibgeschützt, oder der Datenträger ist voll.</translation>
    </message>
</context>
<context>
    <name>troupe::Preview</name>
    <message>
        <source>Keep the values of the preview</source>
        <translation>Werte der Vorschau übernehmen</translation>
    </message>
    <message>
        <source>It fails here: %1</source>
        <translation>Hier scheitert es: %1</translation>
    </message>
    <message>
        <source>The scene has no action or motor for a person that is called %1. Choose another from the list.</source>
        <translation>Die Szene hat für Personen keine Aktion und keinen Motor namens %1. Wählen Sie etwas anderes aus der Liste.</translation>
    </message>
    <message>
        <source>It cannot be previewed as it is: %1</source>
        <translation>So ist keine Vorschau möglich: %1</translation>
    </message>
</context>
<context>
    <name>troupe::PreviewControls</name>
    <message>
        <source>What to preview</source>
        <translation>Inhalt der Vorschau</translation>
    </message>
    <message>
        <source>A gait, an action or a motor. Type its first letters to find it.</source>
        <translation>Eine Gangart, eine Aktion oder ein Motor. Tippen Sie zum Suchen die ersten Buchstaben.</translation>
    </message>
    <message>
        <source>Keep values</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Writes the parameters, adverbs and settings that you have changed here into your own declarations.</source>
        <translation>Schreibt die hier geänderten Parameter, Adverbien und Einstellungen in Ihre eigenen Deklarationen.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Goes back to the values that the scene has.</source>
        <translation>Kehrt zu den Werten der Szene zurück.</translation>
    </message>
    <message>
        <source>Gaits</source>
        <translation>Gangarten</translation>
    </message>
    <message>
        <source>Your actions</source>
        <translation>Ihre Aktionen</translation>
    </message>
    <message>
        <source>Your motors</source>
        <translation>Ihre Motoren</translation>
    </message>
    <message>
        <source>Actions of the library</source>
        <translation>Aktionen der Bibliothek</translation>
    </message>
    <message>
        <source>Motors of the library</source>
        <translation>Motoren der Bibliothek</translation>
    </message>
    <message>
        <source>Walking and running, posed</source>
        <translation>Gehen und Rennen, als Pose</translation>
    </message>
    <message>
        <source>Walking and running, simulated</source>
        <translation>Gehen und Rennen, simuliert</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>The role of the one who performs it.</source>
        <translation>Die Rolle des Ausführenden.</translation>
    </message>
    <message>
        <source>The role of what stands in for this.</source>
        <translation>Die Rolle dessen, was hierfür einspringt.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Adverbs</source>
        <translation>Adverbien</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Starts this far off</source>
        <translation>Anfangsabstand</translation>
    </message>
    <message>
        <source>Runs for</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>Active whatever its condition</source>
        <translation>Aktiv, unabhängig von der Bedingung</translation>
    </message>
</context>
<context>
    <name>troupe::PreviewTransport</name>
    <message>
        <source>Moment of the preview</source>
        <translation>Moment der Vorschau</translation>
    </message>
    <message>
        <source>Drag to any moment.</source>
        <translation>Zu einem beliebigen Moment ziehen.</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder pausieren</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Slow motion</source>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>%1 s of %2 s</source>
        <translation>%1 s von %2 s</translation>
    </message>
</context>
<context>
    <name>troupe::PreviewWindow</name>
    <message>
        <source>Animation preview</source>
        <translation>Animationsvorschau</translation>
    </message>
    <message>
        <source>Picture of the preview</source>
        <translation>Bild der Vorschau</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>Noch nichts zu zeigen</translation>
    </message>
    <message>
        <source>Close the preview</source>
        <translation>Vorschau schließen</translation>
    </message>
    <message>
        <source>Animation preview…</source>
        <translation>Animationsvorschau…</translation>
    </message>
</context>
<context>
    <name>troupe::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
</context>
<context>
    <name>troupe::ProposalWords</name>
    <message>
        <source>Nothing can be written in %1. Choose another folder.</source>
        <translation>In %1 kann nicht geschrieben werden. Wählen Sie einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>troupe::RepeatFields</name>
    <message>
        <source>every</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Number of times</source>
        <translation>Anzahl der Termine</translation>
    </message>
    <message>
        <source>Also before the day above</source>
        <translation>Auch vor dem oben genannten Tag</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Wöchentlich</translation>
    </message>
    <message>
        <source>Yearly</source>
        <translation>Jährlich</translation>
    </message>
    <message>
        <source>By an iCalendar rule</source>
        <translation>Nach einer iCalendar-Regel</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Monthly on the first %1</source>
        <translation>Monatlich am ersten %1</translation>
    </message>
    <message>
        <source>Monthly on the second %1</source>
        <translation>Monatlich am zweiten %1</translation>
    </message>
    <message>
        <source>Monthly on the third %1</source>
        <translation>Monatlich am dritten %1</translation>
    </message>
    <message>
        <source>Monthly on the fourth %1</source>
        <translation>Monatlich am vierten %1</translation>
    </message>
    <message>
        <source>Monthly on the fifth %1</source>
        <translation>Monatlich am fünften %1</translation>
    </message>
    <message>
        <source>Monthly on day %1</source>
        <translation>Monatlich am %1. Tag</translation>
    </message>
    <message>
        <source>Monthly on the last %1</source>
        <translation>Monatlich am letzten %1</translation>
    </message>
    <message>
        <source>Choose at least one day of the week.</source>
        <translation>Wählen Sie mindestens einen Wochentag.</translation>
    </message>
    <message>
        <source>The series ends before it starts.</source>
        <translation>Die Serie endet, bevor sie beginnt.</translation>
    </message>
    <message>
        <source>End of the series</source>
        <translation>Ende der Serie</translation>
    </message>
    <message>
        <source>Without end</source>
        <translation>Kein Enddatum</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Endet am</translation>
    </message>
    <message>
        <source>So many times</source>
        <translation>Endet nach Anzahl</translation>
    </message>
    <message>
        <source>Not on %1</source>
        <translation>Nicht am %1</translation>
    </message>
    <message>
        <source>Also on %1</source>
        <translation>Auch am %1</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>Clear a tick to drop that exception</source>
        <translation>Entfernen Sie ein Häkchen, um die Ausnahme aufzuheben</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
</context>
<context>
    <name>troupe::Reports</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this catalogue, as in &quot;de&quot;.</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>Any browser can show it, and print it as a PDF.</source>
        <translation>Jeder Browser kann ihn anzeigen und als PDF drucken.</translation>
    </message>
    <message>
        <source>&amp;Open in the browser</source>
        <translation>Im &amp;Browser öffnen</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Es ließ sich kein Browser starten.</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>The report could not be written.</source>
        <translation>Der Bericht konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>Write one web page with the plan, assumptions, figures and heat maps of the take on show</source>
        <translation>Eine Webseite mit Plan, Annahmen, Kennzahlen und Heatmaps der gezeigten Aufnahme schreiben</translation>
    </message>
    <message>
        <source>To make this run again, a reviewer also needs the take. Choose “Save take” and call it %1.</source>
        <translation>Wer diesen Lauf wiederholen will, braucht auch die Aufnahme. Wählen Sie „Aufnahme speichern“ und nennen Sie sie %1.</translation>
    </message>
</context>
<context>
    <name>troupe::RetakeCommands</name>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Beibehalten</translation>
    </message>
    <message>
        <source>Keep &amp;everyone</source>
        <translation>&amp;Alle beibehalten</translation>
    </message>
    <message>
        <source>Keep everyone not &amp;involved in</source>
        <translation>Alle beibehalten außer den Be&amp;teiligten an</translation>
    </message>
    <message>
        <source>Release e&amp;veryone</source>
        <translation>Alle frei&amp;geben</translation>
    </message>
    <message>
        <source>This take has no cues or events</source>
        <translation>Diese Aufnahme hat keine Stichworte oder Ereignisse</translation>
    </message>
    <message>
        <source>The take could not be kept.</source>
        <translation>Die Aufnahme konnte nicht beibehalten werden.</translation>
    </message>
    <message>
        <source>Re&amp;roll the selection</source>
        <translation>Auswahl neu &amp;würfeln</translation>
    </message>
    <message>
        <source>Reroll</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Give the selected actors a new draw, and keep everybody else (Shift+F6). Ctrl+click selects more</source>
        <translation>Die ausgewählten Akteure neu auslosen und alle anderen beibehalten (Umschalt+F6). Strg+Klick wählt weitere aus</translation>
    </message>
    <message>
        <source>Re&amp;lease</source>
        <translation>&amp;Freigeben</translation>
    </message>
    <message>
        <source>For&amp;get the rerolls</source>
        <translation>Neue Würfe &amp;verwerfen</translation>
    </message>
    <message>
        <source>%1 (releases all vehicles)</source>
        <translation>%1 (gibt alle Fahrzeuge frei)</translation>
    </message>
</context>
<context>
    <name>troupe::RetakePanel</name>
    <message>
        <source>Clashes and released actors</source>
        <translation>Zusammenstöße und freigegebene Akteure</translation>
    </message>
    <message>
        <source>Retake</source>
        <translation>Neuaufnahme</translation>
    </message>
    <message>
        <source>Kept: %1 · Released: %2 · Clashes: %3</source>
        <translation>Beibehalten: %1 · Freigegeben: %2 · Zusammenstöße: %3</translation>
    </message>
    <message>
        <source>All vehicles are released</source>
        <translation>Alle Fahrzeuge sind freigegeben</translation>
    </message>
</context>
<context>
    <name>troupe::RunVisitor</name>
    <message>
        <source>%1 (made again by this Troupe, and not by version %2, so its figures may differ)</source>
        <translation>%1 (mit diesem Troupe statt mit Version %2 wiederholt, daher können die Kennzahlen abweichen)</translation>
    </message>
    <message>
        <source>Making run %1 again</source>
        <translation>Lauf %1 wird wiederholt</translation>
    </message>
    <message>
        <source>This run has no take, since it fails.</source>
        <translation>Dieser Lauf hat keine Aufnahme, da er scheitert.</translation>
    </message>
    <message>
        <source>Show the study</source>
        <translation>Studie zeigen</translation>
    </message>
    <message>
        <source>Back to my scenario</source>
        <translation>Zurück zu meinem Szenario</translation>
    </message>
    <message>
        <source>%1. This take is from the study; your scenario keeps its own seed and settings.</source>
        <translation>%1. Diese Aufnahme stammt aus der Studie; Ihr Szenario behält seinen Startwert und seine Einstellungen.</translation>
    </message>
    <message>
        <source>Use its seed and settings</source>
        <translation>Startwert und Einstellungen übernehmen</translation>
    </message>
    <message>
        <source>%1. This take is of the scenario as the study had it, which differs from the one that you have open.</source>
        <translation>%1. Diese Aufnahme zeigt das Szenario im Stand der Studie, der vom geöffneten abweicht.</translation>
    </message>
    <message>
        <source>Edit a copy of that</source>
        <translation>Kopie davon bearbeiten</translation>
    </message>
    <message>
        <source>Use the seed and settings of a run</source>
        <translation>Startwert und Einstellungen eines Laufs übernehmen</translation>
    </message>
</context>
<context>
    <name>troupe::ScriptEditor</name>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Toggle comment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
</context>
<context>
    <name>troupe::ScriptPane</name>
    <message>
        <source>Library file</source>
        <translation>Bibliotheksdatei</translation>
    </message>
    <message>
        <source>%1 is part of the library, and is read-only.</source>
        <translation>%1 gehört zur Bibliothek und ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Back to the script</source>
        <translation>Zurück zum Skript</translation>
    </message>
</context>
<context>
    <name>troupe::SelectTool</name>
    <message>
        <source>A shape that is worked out from other things stays where it is. Change it in its form.</source>
        <translation>Eine Form, die aus anderem berechnet wird, bleibt, wo sie ist. Ändern Sie sie in ihrem Formular.</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>%1 umformen</translation>
    </message>
</context>
<context>
    <name>troupe::SentenceBuilder</name>
    <message>
        <source>+ Effect</source>
        <translation>+ Wirkung</translation>
    </message>
    <message>
        <source>+ Step</source>
        <translation>+ Schritt</translation>
    </message>
    <message>
        <source>+ Member</source>
        <translation>+ Mitglied</translation>
    </message>
    <message>
        <source>+ Condition</source>
        <translation>+ Bedingung</translation>
    </message>
    <message>
        <source>Click a point on the stage.</source>
        <translation>Klicken Sie auf einen Punkt der Bühne.</translation>
    </message>
    <message>
        <source>Click somebody, something or somewhere on the stage.</source>
        <translation>Klicken Sie auf der Bühne auf jemanden, etwas oder eine Stelle.</translation>
    </message>
    <message>
        <source>Click any %1 on the stage.</source>
        <translation>Klicken Sie auf der Bühne auf ein Exemplar von %1.</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>auswählen…</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>All must hold. Click if one is enough.</source>
        <translation>Alle müssen gelten. Klicken Sie, wenn eine genügt.</translation>
    </message>
    <message>
        <source>One is enough. Click if all must hold.</source>
        <translation>Eine genügt. Klicken Sie, wenn alle gelten müssen.</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Choose something else</source>
        <translation>Etwas anderes auswählen</translation>
    </message>
    <message>
        <source>This cannot be left empty.</source>
        <translation>Dies darf nicht leer bleiben.</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2</source>
        <translation>„%1“ lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>+ Another</source>
        <translation>+ Weiteres</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe auswählen</translation>
    </message>
    <message>
        <source>Pick on the stage</source>
        <translation>Auf der Bühne zeigen</translation>
    </message>
</context>
<context>
    <name>troupe::SequenceWriter</name>
    <message>
        <source>Frames of an earlier film that this one does not replace (%1) were moved to %2.</source>
        <translation>Bilder eines früheren Films, die dieser nicht ersetzt (%1), wurden nach %2 verschoben.</translation>
    </message>
</context>
<context>
    <name>troupe::SettingRow</name>
    <message>
        <source>“%1” is not a value.</source>
        <translation>„%1“ ist kein Wert.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
</context>
<context>
    <name>troupe::SettingsPanel</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>A setting is a number or a choice to try out. Add one on the Actions tab, with New.</source>
        <translation>Eine Einstellung ist eine Zahl oder Auswahl zum Ausprobieren. Legen Sie eine unter „Aktionen“ mit „Neu“ an.</translation>
    </message>
</context>
<context>
    <name>troupe::SheetWords</name>
    <message>
        <source>Where the true mean lies, with 95% confidence</source>
        <translation>Wo der wahre Mittelwert mit 95 % Konfidenz liegt</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95 % von</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95 % bis</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Std.-Abw.</translation>
    </message>
    <message>
        <source>The standard deviation of the runs</source>
        <translation>Die Standardabweichung der Läufe</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>The runs that have a value</source>
        <translation>Die Läufe, die einen Wert haben</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>The runs that ended without a value. The mean leaves them out.</source>
        <translation>Die Läufe, die ohne Wert endeten. Der Mittelwert lässt sie aus.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Outcome, or why it failed</source>
        <translation>Ergebnis oder Grund des Scheiterns</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>The table of runs says why</source>
        <translation>Den Grund nennt die Tabelle der Läufe</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>The runs that are yet to be made</source>
        <translation>Die Läufe, die noch ausstehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1 (%2, Zeile %3)</translation>
    </message>
</context>
<context>
    <name>troupe::SidePanel</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>troupe::SignalPlot</name>
    <message>
        <source>Its value at the playhead, and its course over 20 seconds. Click to move the playhead.</source>
        <translation>Der Wert an der Abspielposition und sein Verlauf über 20 Sekunden. Ein Klick setzt die Abspielposition.</translation>
    </message>
    <message>
        <source>Course of %1</source>
        <translation>Verlauf von %1</translation>
    </message>
    <message>
        <source>Put somebody with this role on stage to see it.</source>
        <translation>Bringen Sie dafür jemanden mit dieser Rolle auf die Bühne.</translation>
    </message>
    <message>
        <source>Nothing to plot here.</source>
        <translation>Hier gibt es nichts darzustellen.</translation>
    </message>
</context>
<context>
    <name>troupe::Simulator</name>
    <message>
        <source>No take can be written to %1: %2</source>
        <translation>In %1 kann keine Aufnahme geschrieben werden: %2</translation>
    </message>
</context>
<context>
    <name>troupe::SpanFields</name>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>This moment of the take becomes the first frame</source>
        <translation>Dieser Moment der Aufnahme wird das erste Bild</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The moment of the last frame</source>
        <translation>Der Moment des letzten Bildes</translation>
    </message>
</context>
<context>
    <name>troupe::StageBar</name>
    <message>
        <source>Snap to corners, lines and the grid (hold Ctrl not to)</source>
        <translation>An Ecken, Linien und Raster einrasten (mit Strg nicht)</translation>
    </message>
    <message>
        <source>Show the whole stage (F)</source>
        <translation>Die ganze Bühne zeigen (F)</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>The floor to draw on</source>
        <translation>Das Geschoss, auf dem gezeichnet wird</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>The role of what is drawn next</source>
        <translation>Die Rolle dessen, was als Nächstes gezeichnet wird</translation>
    </message>
    <message>
        <source>People to 100 square metres</source>
        <translation>Personen je 100 Quadratmeter</translation>
    </message>
    <message>
        <source>per 100 m²</source>
        <translation>je 100 m²</translation>
    </message>
    <message>
        <source>Width of the brush, in metres</source>
        <translation>Breite des Pinsels, in Metern</translation>
    </message>
    <message>
        <source>m wide</source>
        <translation>m breit</translation>
    </message>
    <message>
        <source>Number of vehicles</source>
        <translation>Anzahl der Fahrzeuge</translation>
    </message>
    <message>
        <source>at a time</source>
        <translation>zugleich</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Erdgeschoss</translation>
    </message>
    <message>
        <source>Add a floor</source>
        <translation>Geschoss hinzufügen</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>What is measured along the line, or in the area, that is drawn next</source>
        <translation>Was an der Linie oder in der Fläche gemessen wird, die Sie als Nächstes zeichnen</translation>
    </message>
    <message>
        <source>Flow across a line</source>
        <translation>Durchfluss an einer Linie</translation>
    </message>
    <message>
        <source>Density in an area</source>
        <translation>Dichte in einer Fläche</translation>
    </message>
    <message>
        <source>Speed in an area</source>
        <translation>Geschwindigkeit in einer Fläche</translation>
    </message>
    <message>
        <source>Occupancy of an area</source>
        <translation>Belegung einer Fläche</translation>
    </message>
    <message>
        <source>Time to clear an area</source>
        <translation>Räumungszeit einer Fläche</translation>
    </message>
</context>
<context>
    <name>troupe::StageCommands</name>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>%1 skalieren</translation>
    </message>
</context>
<context>
    <name>troupe::StageEditor</name>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Nobody can walk to the red parts. Give them a door, stairs or ground that joins them to the rest.</source>
        <translation>Die roten Teile erreicht niemand. Verbinden Sie sie durch eine Tür, eine Treppe oder Boden mit dem Rest.</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn a quarter</source>
        <translation>Vierteldrehung</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>Hier einfügen</translation>
    </message>
    <message>
        <source>That is %1: %2 east and %3 north.</source>
        <translation>Das sind %1: %2 nach Osten und %3 nach Norden.</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>How long is that really?</source>
        <translation>Wie lang ist das wirklich?</translation>
    </message>
    <message>
        <source>The scale is as it was. It takes a length, such as 12 m.</source>
        <translation>Der Maßstab ist unverändert. Nötig ist eine Länge wie 12 m.</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>%1 auswählen</translation>
    </message>
    <message>
        <source>These stand on %1: %2.</source>
        <translation>Diese stehen auf %1: %2.</translation>
    </message>
</context>
<context>
    <name>troupe::StageImports</name>
    <message>
        <source>%1 could not be imported.</source>
        <translation>%1 konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>It is damaged, too large or of a kind that Troupe cannot read. Save it as PNG or JPEG.</source>
        <translation>Das Bild ist beschädigt, zu groß oder von einer Art, die Troupe nicht lesen kann. Speichern Sie es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1 wurde importiert</translation>
    </message>
</context>
<context>
    <name>troupe::StagePicker</name>
    <message>
        <source>%1 Esc cancels.</source>
        <translation>%1 Esc bricht ab.</translation>
    </message>
    <message>
        <source>That does not fit here. %1 Esc cancels.</source>
        <translation>Das passt hier nicht. %1 Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>troupe::StartPage</name>
    <message>
        <source>Not found. Click to take it off the list.</source>
        <translation>Nicht gefunden. Ein Klick nimmt es von der Liste.</translation>
    </message>
    <message>
        <source>Projects that you save or open will be listed here.</source>
        <translation>Hier erscheinen Projekte, die Sie speichern oder öffnen.</translation>
    </message>
    <message>
        <source>Back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Empty street</source>
        <translation>Leere Straße</translation>
    </message>
    <message>
        <source>A road with sidewalks</source>
        <translation>Eine Straße mit Gehwegen</translation>
    </message>
    <message>
        <source>Empty building</source>
        <translation>Leeres Gebäude</translation>
    </message>
    <message>
        <source>One floor with an entrance</source>
        <translation>Ein Geschoss mit Eingang</translation>
    </message>
    <message>
        <source>Blank ground</source>
        <translation>Freie Fläche</translation>
    </message>
    <message>
        <source>Room for anything</source>
        <translation>Platz für alles</translation>
    </message>
    <message>
        <source>From a map…</source>
        <translation>Aus Karte…</translation>
    </message>
    <message>
        <source>An OpenStreetMap file</source>
        <translation>Eine OpenStreetMap-Datei</translation>
    </message>
    <message>
        <source>From a floor plan…</source>
        <translation>Aus Grundriss…</translation>
    </message>
    <message>
        <source>DXF, WKT or a picture to trace</source>
        <translation>DXF, WKT oder ein Bild</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a project, a scenario or a take</source>
        <translation>Ein Projekt, ein Szenario oder eine Aufnahme öffnen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Or drop a file anywhere on this window.</source>
        <translation>Oder ziehen Sie eine Datei in dieses Fenster.</translation>
    </message>
    <message>
        <source>Leave the start page (Esc)</source>
        <translation>Die Startseite verlassen (Esc)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>An accident at a junction</source>
        <translation>Ein Unfall an der Kreuzung</translation>
    </message>
    <message>
        <source>Roads, people, cars and a camera</source>
        <translation>Straßen, Personen, Autos und eine Kamera</translation>
    </message>
    <message>
        <source>An office with a weekly meeting</source>
        <translation>Ein Büro mit Wochenbesprechung</translation>
    </message>
    <message>
        <source>Rooms, roles, a need and a calendar</source>
        <translation>Räume, Rollen, ein Bedürfnis und ein Kalender</translation>
    </message>
    <message>
        <source>A role that decides by a network</source>
        <translation>Eine Rolle, die per Netz entscheidet</translation>
    </message>
    <message>
        <source>A new role, action and network</source>
        <translation>Rolle, Aktion und Netz neu anlegen</translation>
    </message>
    <message>
        <source>Tutorials</source>
        <translation>Anleitungen</translation>
    </message>
    <message>
        <source>Open one, and click anybody in it to see why they act as they do.</source>
        <translation>Öffnen Sie eines und klicken Sie jemanden an, um den Grund für sein Tun zu sehen.</translation>
    </message>
</context>
<context>
    <name>troupe::StartScreen</name>
    <message>
        <source>Start &amp;page</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
</context>
<context>
    <name>troupe::StatusLine</name>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Progress of the simulation</source>
        <translation>Fortschritt der Simulation</translation>
    </message>
    <message>
        <source>Actors: %1  ·  Simulated: %2</source>
        <translation>Akteure: %1  ·  Simuliert: %2</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Wird simuliert…</translation>
    </message>
    <message>
        <source>The take is up to date</source>
        <translation>Die Aufnahme ist aktuell</translation>
    </message>
    <message>
        <source>Stopped before the end. F5 simulates it all.</source>
        <translation>Vor dem Ende angehalten. F5 simuliert alles.</translation>
    </message>
    <message>
        <source>The script has not been simulated as it is now. F5 does that.</source>
        <translation>Dieser Stand des Skripts ist noch nicht simuliert. F5 holt das nach.</translation>
    </message>
    <message>
        <source>The script has errors, so this is the last good take</source>
        <translation>Das Skript hat Fehler; dies ist die letzte gute Aufnahme</translation>
    </message>
    <message>
        <source>The script has errors, so there is nothing to play yet</source>
        <translation>Das Skript hat Fehler; es gibt noch nichts abzuspielen</translation>
    </message>
    <message>
        <source>The simulation failed: %1</source>
        <translation>Die Simulation ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Simulate without swaps</source>
        <translation>Ohne Wechsel simulieren</translation>
    </message>
    <message>
        <source>%1 of %2 left the stage</source>
        <translation>%1 von %2 haben die Bühne verlassen</translation>
    </message>
    <message>
        <source>The take has trouble, which F8 shows. Stuck: %1 · Other problems: %2</source>
        <translation>In der Aufnahme ging etwas schief; F8 zeigt es. Steckengeblieben: %1 · Andere Probleme: %2</translation>
    </message>
    <message>
        <source>The story %1 was not met. The Story tab says why.</source>
        <translation>Die Geschichte %1 wurde nicht erfüllt. Der Reiter „Geschichte“ nennt den Grund.</translation>
    </message>
    <message>
        <source>Working out the stories…</source>
        <translation>Die Geschichten werden geplant…</translation>
    </message>
    <message>
        <source>The take has a problem, which F8 shows: %1</source>
        <translation>Die Aufnahme hat ein Problem, F8 zeigt es: %1</translation>
    </message>
    <message>
        <source>The take has %1 problems, which F8 shows. The first: %2</source>
        <translation>Die Aufnahme hat %1 Probleme, F8 zeigt sie. Das erste: %2</translation>
    </message>
    <message>
        <source>This take is a run of a study</source>
        <translation>Diese Aufnahme ist ein Lauf einer Studie</translation>
    </message>
</context>
<context>
    <name>troupe::SteeringLane</name>
    <message>
        <source>Again</source>
        <translation>Erneut</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Steer the marked stretch again from its start</source>
        <translation>Den markierten Abschnitt von seinem Anfang an erneut steuern</translation>
    </message>
    <message>
        <source>Forget the keys of the marked stretch</source>
        <translation>Die Tasten des markierten Abschnitts verwerfen</translation>
    </message>
    <message>
        <source>Click a steered stretch to mark it. Enter steers it again, and Delete clears it.</source>
        <translation>Ein Klick markiert einen gesteuerten Abschnitt. Eingabe steuert ihn erneut, Entf löscht ihn.</translation>
    </message>
    <message>
        <source>%1 is steered from %2 to %3</source>
        <translation>%1 wird von %2 bis %3 gesteuert</translation>
    </message>
    <message>
        <source>Steer it again</source>
        <translation>Erneut steuern</translation>
    </message>
    <message>
        <source>Clear it</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>troupe::StepHandle</name>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Drag to move this step, or press Alt+Up or Alt+Down. Click for more.</source>
        <translation>Ziehen oder Alt+Auf und Alt+Ab verschieben diesen Schritt. Ein Klick zeigt mehr.</translation>
    </message>
</context>
<context>
    <name>troupe::StepList</name>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>let</source>
        <translation>der Name</translation>
    </message>
    <message>
        <source>stand for</source>
        <translation>stehe für</translation>
    </message>
    <message>
        <source>if</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>for each</source>
        <translation>für jedes</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>where</source>
        <translation>mit der Bedingung</translation>
    </message>
    <message>
        <source>repeat until</source>
        <translation>wiederhole, bis gilt:</translation>
    </message>
    <message>
        <source>repeat so many times</source>
        <translation>wiederhole so oft:</translation>
    </message>
    <message>
        <source>again and again</source>
        <translation>immer wieder</translation>
    </message>
    <message>
        <source>wait for</source>
        <translation>warte auf</translation>
    </message>
    <message>
        <source>wait until</source>
        <translation>warte, bis gilt:</translation>
    </message>
    <message>
        <source>choose one by chance</source>
        <translation>lose eines aus</translation>
    </message>
    <message>
        <source>choose the cheapest</source>
        <translation>wähle das Günstigste</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>in order</source>
        <translation>der Reihe nach</translation>
    </message>
    <message>
        <source>+ Option</source>
        <translation>+ Option</translation>
    </message>
    <message>
        <source>+ Otherwise</source>
        <translation>+ Sonst</translation>
    </message>
    <message>
        <source>+ Step</source>
        <translation>+ Schritt</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>How often this is chosen, if all options are open.</source>
        <translation>Wie oft dies gewählt wird, wenn alle Optionen offenstehen.</translation>
    </message>
    <message>
        <source>%1% of the time</source>
        <translation>in %1 % der Fälle</translation>
    </message>
    <message>
        <source>This cannot be left empty.</source>
        <translation>Dies darf nicht leer bleiben.</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>any time</source>
        <translation>beliebig lange</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Move into the block above</source>
        <translation>In den Block darüber verschieben</translation>
    </message>
    <message>
        <source>Move out of this block</source>
        <translation>Aus diesem Block herausnehmen</translation>
    </message>
    <message>
        <source>Keep only the steps in it</source>
        <translation>Nur die Schritte darin behalten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>troupe::StoryEditor</name>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Go to the behaviour or story</source>
        <translation>Zum Verhalten oder zur Geschichte</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Verhaltensweisen</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Einschränkungen</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>%1 of the library</source>
        <translation>%1 der Bibliothek</translation>
    </message>
    <message>
        <source>This take</source>
        <translation>Diese Aufnahme</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>How the stories went</source>
        <translation>Wie es ausging</translation>
    </message>
    <message>
        <source>Who plans with whom</source>
        <translation>Wer mit wem plant</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Stories, behaviours, constraints, traits and costs</source>
        <translation>Geschichten, Verhaltensweisen, Einschränkungen, Eigenschaften und Kosten</translation>
    </message>
</context>
<context>
    <name>troupe::StoryMark</name>
    <message>
        <source>%1, throughout</source>
        <translation>%1, durchgehend</translation>
    </message>
    <message>
        <source>%1, at any time</source>
        <translation>%1, irgendwann</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>%1, between %2 and %3</source>
        <translation>%1, zwischen %2 und %3</translation>
    </message>
    <message>
        <source>Drag it, or either end, to move it. Double-click to edit it.</source>
        <translation>Zum Verschieben das Ganze oder ein Ende ziehen. Zum Bearbeiten doppelklicken.</translation>
    </message>
    <message>
        <source>Drag to move it. Double-click to edit it.</source>
        <translation>Zum Verschieben ziehen. Zum Bearbeiten doppelklicken.</translation>
    </message>
</context>
<context>
    <name>troupe::StoryPage</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>What %1 decided</source>
        <translation>Was %1 entschieden hat</translation>
    </message>
    <message>
        <source>Plan alone</source>
        <translation>Allein planen</translation>
    </message>
    <message>
        <source>%1 sides that bear on each other</source>
        <translation>%1 Parteien, die einander beeinflussen</translation>
    </message>
    <message>
        <source>Planning together</source>
        <translation>Planen gemeinsam</translation>
    </message>
    <message>
        <source>Planning alone</source>
        <translation>Plant allein</translation>
    </message>
    <message>
        <source>Plan these together</source>
        <translation>Diese gemeinsam planen lassen</translation>
    </message>
    <message>
        <source>Tick two or more sides first.</source>
        <translation>Haken Sie zuerst mindestens zwei Parteien an.</translation>
    </message>
    <message>
        <source>At %1 nobody is planning.</source>
        <translation>Bei %1 plant niemand.</translation>
    </message>
    <message>
        <source>At %1. Each side plans for itself, against its rivals.</source>
        <translation>Bei %1. Jede Partei plant für sich, gegen ihre Gegenspieler.</translation>
    </message>
    <message>
        <source>Those who arrive during a run cannot be named one by one.</source>
        <translation>Wer erst während eines Laufs ankommt, lässt sich nicht einzeln nennen.</translation>
    </message>
    <message>
        <source>Each on their own</source>
        <translation>Jeder für sich</translation>
    </message>
    <message>
        <source>as you asked in</source>
        <translation>wie festgelegt in</translation>
    </message>
    <message>
        <source>Everybody with these behaviours then plans for themselves.</source>
        <translation>Alle mit diesen Verhaltensweisen planen dann für sich.</translation>
    </message>
    <message>
        <source>The side of %1</source>
        <translation>Die Partei von %1</translation>
    </message>
    <message>
        <source>Shows what they decided, and why.</source>
        <translation>Zeigt, was entschieden wurde und warum.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>for</source>
        <translation>für</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Which cost</source>
        <translation>Welche Kosten</translation>
    </message>
    <message>
        <source>Whose cost</source>
        <translation>Wessen Kosten</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Every cost of the actor’s own counts, each at its usual weight.</source>
        <translation>Alle eigenen Kosten des Akteurs zählen, jeweils mit dem üblichen Gewicht.</translation>
    </message>
    <message>
        <source>+ Cost</source>
        <translation>+ Kosten</translation>
    </message>
    <message>
        <source>Keeps these costs low</source>
        <translation>Hält diese Kosten niedrig</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>Nicht simuliert</translation>
    </message>
    <message>
        <source>What had to give:</source>
        <translation>Nötige Zugeständnisse:</translation>
    </message>
    <message>
        <source>Tried, and any one of these would meet it:</source>
        <translation>Erprobt; jede dieser Änderungen würde sie erfüllen:</translation>
    </message>
    <message>
        <source>Go to the nearest miss, %1</source>
        <translation>Zum knappsten Fehlversuch, %1</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 springen</translation>
    </message>
    <message>
        <source>This scenario has no story yet. A story is something that must happen, such as a thief being caught within a minute: you say what, and the director finds out how.

A behaviour is what somebody wants and plans for. Constraints and traits bind and change whatever they do, and costs are what they weigh when they choose.

Add any of them with New.</source>
        <translation>Dieses Szenario hat noch keine Geschichte. Eine Geschichte ist etwas, das geschehen muss, etwa dass ein Dieb binnen einer Minute gefasst wird: Sie sagen, was, und die Regie findet heraus, wie.

Ein Verhalten ist das, was jemand will und wofür er plant. Einschränkungen und Eigenschaften begrenzen und verändern alles, was er tut, und Kosten sind das, was er bei einer Wahl abwägt.

All das fügen Sie mit „Neu“ hinzu.</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>at any time</source>
        <translation>irgendwann</translation>
    </message>
    <message>
        <source>at a moment</source>
        <translation>zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>by a deadline</source>
        <translation>innerhalb einer Frist</translation>
    </message>
    <message>
        <source>between two times</source>
        <translation>zwischen zwei Zeitpunkten</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>a second</source>
        <translation>eine Sekunde</translation>
    </message>
    <message>
        <source>No sooner than</source>
        <translation>Frühestens</translation>
    </message>
    <message>
        <source>No later than</source>
        <translation>Spätestens</translation>
    </message>
    <message>
        <source>not at all</source>
        <translation>gar nicht</translation>
    </message>
    <message>
        <source>+ Allow</source>
        <translation>+ Erlauben</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Using</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>any action</source>
        <translation>jede Aktion</translation>
    </message>
    <message>
        <source>The actions that plans may be made of.</source>
        <translation>Die Aktionen, aus denen Pläne bestehen dürfen.</translation>
    </message>
    <message>
        <source>Moves by</source>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>the usual way</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>the usual</source>
        <translation>die übliche</translation>
    </message>
    <message>
        <source>Of two things that an actor wants, the higher is done.</source>
        <translation>Will ein Akteur zweierlei, geht das mit der höheren Priorität vor.</translation>
    </message>
    <message>
        <source>Wants that</source>
        <translation>Will erreichen</translation>
    </message>
    <message>
        <source>It must hold all the time, not just once</source>
        <translation>Es muss durchgehend gelten, nicht nur einmal</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>in any case</source>
        <translation>in jedem Fall</translation>
    </message>
    <message>
        <source>Happens</source>
        <translation>Geschieht</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>nothing in particular</source>
        <translation>nichts Bestimmtem</translation>
    </message>
    <message>
        <source>If there is no other way, the director may</source>
        <translation>Wenn es nicht anders geht, darf die Regie</translation>
    </message>
    <message>
        <source>Slow rivals by</source>
        <translation>Gegner bremsen um</translation>
    </message>
    <message>
        <source>Shorten sight by</source>
        <translation>Sicht verkürzen um</translation>
    </message>
    <message>
        <source>Be late by</source>
        <translation>Sich verspäten um</translation>
    </message>
    <message>
        <source>Break traffic rules</source>
        <translation>Verkehrsregeln brechen</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>only that the costs stay low</source>
        <translation>nur, dass die Kosten niedrig bleiben</translation>
    </message>
    <message>
        <source>Each plans alone, even if the goal is shared</source>
        <translation>Jeder plant allein, auch bei gemeinsamem Ziel</translation>
    </message>
    <message>
        <source>Meanwhile</source>
        <translation>Währenddessen</translation>
    </message>
    <message>
        <source>What the actor does while it is best to stay put.</source>
        <translation>Was der Akteur tut, solange Abwarten das Beste ist.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>These plan together as one side, whatever each of them wants.</source>
        <translation>Diese planen gemeinsam als eine Partei, was auch immer die Einzelnen wollen.</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>Nur wo</translation>
    </message>
    <message>
        <source>anywhere there</source>
        <translation>überall dort</translation>
    </message>
    <message>
        <source>Never does an action</source>
        <translation>Führt eine Aktion nie aus</translation>
    </message>
    <message>
        <source>Never does</source>
        <translation>Tut nie</translation>
    </message>
    <message>
        <source>Never enters a place</source>
        <translation>Betritt einen Ort nie</translation>
    </message>
    <message>
        <source>Never enters</source>
        <translation>Betritt nie</translation>
    </message>
    <message>
        <source>Avoids a place</source>
        <translation>Meidet einen Ort</translation>
    </message>
    <message>
        <source>Avoids</source>
        <translation>Meidet</translation>
    </message>
    <message>
        <source>A metre counts as</source>
        <translation>Ein Meter zählt wie</translation>
    </message>
    <message>
        <source>four</source>
        <translation>vier</translation>
    </message>
    <message>
        <source>Obeys a rule of the road</source>
        <translation>Hält sich an eine Verkehrsregel</translation>
    </message>
    <message>
        <source>Obeys</source>
        <translation>Hält sich an</translation>
    </message>
    <message>
        <source>Knows of something only by seeing it</source>
        <translation>Weiß von etwas nur durch Sehen</translation>
    </message>
    <message>
        <source>Must see</source>
        <translation>Muss sehen</translation>
    </message>
    <message>
        <source>Forgets what was seen</source>
        <translation>Vergisst Gesehenes</translation>
    </message>
    <message>
        <source>Forgets after</source>
        <translation>Vergisst nach</translation>
    </message>
    <message>
        <source>Starts with another value</source>
        <translation>Beginnt mit einem anderen Wert</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Is different during an action</source>
        <translation>Ist während einer Aktion anders</translation>
    </message>
    <message>
        <source>During</source>
        <translation>Während</translation>
    </message>
    <message>
        <source>For that time</source>
        <translation>Für diese Zeit</translation>
    </message>
    <message>
        <source>Adds an effect to an action</source>
        <translation>Ergänzt eine Aktion um eine Wirkung</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Adds a cost to an action</source>
        <translation>Ergänzt eine Aktion um Kosten</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>On doing</source>
        <translation>Bei der Aktion</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Costs something each second</source>
        <translation>Kostet jede Sekunde etwas</translation>
    </message>
    <message>
        <source>Each second</source>
        <translation>Je Sekunde</translation>
    </message>
    <message>
        <source>Ignores a constraint</source>
        <translation>Missachtet eine Einschränkung</translation>
    </message>
    <message>
        <source>Ignores</source>
        <translation>Missachtet</translation>
    </message>
    <message>
        <source>Would ignore a constraint if a story needs it</source>
        <translation>Würde eine Einschränkung missachten, wenn eine Geschichte es verlangt</translation>
    </message>
    <message>
        <source>For a story, would ignore</source>
        <translation>Missachtet für eine Geschichte</translation>
    </message>
    <message>
        <source>The scenario has nothing yet for this to be about.</source>
        <translation>Im Szenario gibt es noch nichts, worauf sich dies beziehen könnte.</translation>
    </message>
    <message>
        <source>+ Rule</source>
        <translation>+ Regel</translation>
    </message>
    <message>
        <source>plain numbers</source>
        <translation>Zahlen ohne Einheit</translation>
    </message>
    <message>
        <source>metres</source>
        <translation>Metern</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>It has no rules yet.</source>
        <translation>Noch keine Regeln.</translation>
    </message>
    <message>
        <source>Give it to somebody on the Character page of the Actors tab.</source>
        <translation>Zuweisen lässt sich dies im Reiter „Akteure“ auf der Seite „Charakter“.</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Gemessen in</translation>
    </message>
    <message>
        <source>Usual weight</source>
        <translation>Übliches Gewicht</translation>
    </message>
    <message>
        <source>one</source>
        <translation>eins</translation>
    </message>
    <message>
        <source>A behaviour can give it another.</source>
        <translation>Ein Verhalten kann ein anderes festlegen.</translation>
    </message>
    <message>
        <source>What every second costs anybody, whatever they do.</source>
        <translation>Was jede Sekunde einen Akteur kostet, gleich was er tut.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Can be given to</source>
        <translation>Zuweisbar an</translation>
    </message>
    <message>
        <source>any person</source>
        <translation>jede Person</translation>
    </message>
    <message>
        <source>Settings that it uses</source>
        <translation>Verwendete Einstellungen</translation>
    </message>
</context>
<context>
    <name>troupe::StoryTracker</name>
    <message>
        <source>Not asked for</source>
        <translation>Entfällt</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Met with concessions</source>
        <translation>Mit Zugeständnissen erfüllt</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Unmöglich</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Kein Weg gefunden</translation>
    </message>
    <message>
        <source>Being worked out…</source>
        <translation>Wird geplant…</translation>
    </message>
    <message>
        <source>Not simulated</source>
        <translation>Nicht simuliert</translation>
    </message>
</context>
<context>
    <name>troupe::StudyChart</name>
    <message>
        <source>Chart of the study</source>
        <translation>Diagramm der Studie</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Double-click to open it as a take</source>
        <translation>Ein Doppelklick öffnet ihn als Aufnahme</translation>
    </message>
    <message>
        <source>These are the worst. The summary has %1 more.</source>
        <translation>Dies sind die ungünstigsten. Die Übersicht enthält %1 weitere.</translation>
    </message>
    <message>
        <source>Each dot is a run. The mean is shown with its 95% confidence interval.</source>
        <translation>Jeder Punkt ist ein Lauf. Der Mittelwert ist mit seinem 95-%-Konfidenzintervall gezeigt.</translation>
    </message>
</context>
<context>
    <name>troupe::StudyDialog</name>
    <message>
        <source>Study: %1%</source>
        <translation>Studie: %1 %</translation>
    </message>
    <message>
        <source>The study has stopped: %1</source>
        <translation>Die Studie wurde angehalten: %1</translation>
    </message>
    <message>
        <source>The study is finished. Results &gt; Study shows what it found.</source>
        <translation>Die Studie ist fertig. Ergebnisse &gt; Studie zeigt, was sie ergeben hat.</translation>
    </message>
    <message>
        <source>&amp;Study…</source>
        <translation>&amp;Studie…</translation>
    </message>
    <message>
        <source>Run many seeds over varied settings, and compare what they give</source>
        <translation>Viele Startwerte mit variierten Einstellungen simulieren und die Ergebnisse vergleichen</translation>
    </message>
    <message>
        <source>Open a study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Shows a study that was made earlier, here or on the command line, and can resume it</source>
        <translation>Zeigt eine Studie, die früher hier oder auf der Kommandozeile erstellt wurde, und kann sie fortsetzen</translation>
    </message>
    <message>
        <source>Another study can be opened when this one has ended or is cancelled</source>
        <translation>Eine andere Studie lässt sich öffnen, wenn diese beendet oder abgebrochen ist</translation>
    </message>
    <message>
        <source>Choose its folder…</source>
        <translation>Ordner auswählen…</translation>
    </message>
    <message>
        <source>Pages of the study</source>
        <translation>Seiten der Studie</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Close the study dialog</source>
        <translation>Studiendialog schließen</translation>
    </message>
    <message>
        <source>This folder holds no study. Choose the one that has study.json in it.</source>
        <translation>Dieser Ordner enthält keine Studie. Wählen Sie den, in dem study.json liegt.</translation>
    </message>
</context>
<context>
    <name>troupe::StudyProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Retry the failed runs</source>
        <translation>Gescheiterte Läufe wiederholen</translation>
    </message>
    <message>
        <source>Progress of the study</source>
        <translation>Fortschritt der Studie</translation>
    </message>
    <message>
        <source>Stops the study. The finished runs are kept.</source>
        <translation>Hält die Studie an. Die fertigen Läufe bleiben erhalten.</translation>
    </message>
    <message>
        <source>Makes the runs that are missing, from the scenario as it was when the study began</source>
        <translation>Holt die fehlenden Läufe nach, mit dem Szenario, wie es zu Beginn der Studie war</translation>
    </message>
    <message>
        <source>Worth trying if they failed for lack of memory</source>
        <translation>Einen Versuch wert, wenn sie an fehlendem Arbeitsspeicher gescheitert sind</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Reading the results…</source>
        <translation>Ergebnisse werden gelesen…</translation>
    </message>
    <message>
        <source>The first that failed is run %1: %2</source>
        <translation>Als erster ist Lauf %1 gescheitert: %2</translation>
    </message>
</context>
<context>
    <name>troupe::StudyResultsPage</name>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>Table for a spreadsheet (*.csv)</source>
        <translation>Tabelle für Tabellenkalkulation (*.csv)</translation>
    </message>
    <message>
        <source>Writing the table</source>
        <translation>Tabelle wird geschrieben</translation>
    </message>
    <message>
        <source>The table could not be written.</source>
        <translation>Die Tabelle konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>There are no results yet. Set up a study and run it, or choose Open a study for one that was made earlier or interrupted.</source>
        <translation>Noch gibt es keine Ergebnisse. Richten Sie eine Studie ein und starten Sie sie, oder wählen Sie „Studie öffnen“ für eine frühere oder unterbrochene.</translation>
    </message>
    <message>
        <source>Open the worst run</source>
        <translation>Ungünstigsten Lauf öffnen</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Open as a take</source>
        <translation>Als Aufnahme öffnen</translation>
    </message>
    <message>
        <source>the highest</source>
        <translation>das Maximum</translation>
    </message>
    <message>
        <source>the lowest</source>
        <translation>das Minimum</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>The number that the chart and the summary show</source>
        <translation>Die Zahl, die Diagramm und Übersicht zeigen</translation>
    </message>
    <message>
        <source>Worst is</source>
        <translation>Ungünstig ist</translation>
    </message>
    <message>
        <source>Which end of the figure is the bad one</source>
        <translation>Ob hohe oder niedrige Werte der Kennzahl ungünstig sind</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>The setting along the foot of the chart</source>
        <translation>Die Einstellung auf der waagerechten Achse des Diagramms</translation>
    </message>
    <message>
        <source>Plays the worst run of the worst variant in the main window</source>
        <translation>Spielt den ungünstigsten Lauf der ungünstigsten Variante im Hauptfenster ab</translation>
    </message>
    <message>
        <source>Summary of each variant</source>
        <translation>Übersicht der Varianten</translation>
    </message>
    <message>
        <source>Table of runs</source>
        <translation>Tabelle der Läufe</translation>
    </message>
    <message>
        <source>Click a heading to sort. Double-click a line to open its run as a take.</source>
        <translation>Ein Klick auf einen Spaltenkopf sortiert. Ein Doppelklick auf eine Zeile öffnet ihren Lauf als Aufnahme.</translation>
    </message>
    <message>
        <source>Runs as CSV…</source>
        <translation>Läufe als CSV…</translation>
    </message>
    <message>
        <source>Saves a table with a line for each run and all its figures</source>
        <translation>Speichert eine Tabelle mit einer Zeile je Lauf und all seinen Kennzahlen</translation>
    </message>
    <message>
        <source>Summary as CSV…</source>
        <translation>Übersicht als CSV…</translation>
    </message>
    <message>
        <source>Saves the mean and the spread of each figure for each variant</source>
        <translation>Speichert Mittelwert und Streuung jeder Kennzahl für jede Variante</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Writes one web page with the assumptions, the charts and the tables</source>
        <translation>Schreibt eine Webseite mit den Annahmen, Diagrammen und Tabellen</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>Opens the study’s folder in the file manager</source>
        <translation>Öffnet den Ordner der Studie im Dateimanager</translation>
    </message>
    <message>
        <source>No file manager could be started.</source>
        <translation>Es ließ sich kein Dateimanager starten.</translation>
    </message>
    <message>
        <source>Plays the selected run in the main window. Your scenario stays as it is.</source>
        <translation>Spielt den ausgewählten Lauf im Hauptfenster ab. Ihr Szenario bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Every run so far has failed. The table of runs says why.</source>
        <translation>Bisher ist jeder Lauf gescheitert. Den Grund nennt die Tabelle der Läufe.</translation>
    </message>
    <message>
        <source>The chart appears when the first run is done.</source>
        <translation>Das Diagramm erscheint, sobald der erste Lauf fertig ist.</translation>
    </message>
    <message>
        <source>Select a line or a dot to open its run as a take.</source>
        <translation>Wählen Sie eine Zeile oder einen Punkt, um den Lauf als Aufnahme zu öffnen.</translation>
    </message>
</context>
<context>
    <name>troupe::StudySetupPage</name>
    <message>
        <source>This scenario has no measures, so a study can tell only how long each run lasted, who left or got stuck, and when events happened. For a time to clear, a flow or a queue, choose Results &gt; Add a measure.</source>
        <translation>Dieses Szenario hat keine Messungen, daher zeigt eine Studie nur, wie lange jeder Lauf dauerte, wer ging oder stecken blieb und wann Ereignisse eintraten. Für eine Räumungszeit, einen Personenstrom oder eine Schlange wählen Sie Ergebnisse &gt; Messung hinzufügen.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>Studie starten</translation>
    </message>
    <message>
        <source>What to vary</source>
        <translation>Was variiert wird</translation>
    </message>
    <message>
        <source>A study runs the scenario once for each seed and each combination of the values that you try. The scenario itself stays as it is.</source>
        <translation>Eine Studie simuliert das Szenario einmal für jeden Startwert und jede Kombination der gewählten Werte. Das Szenario selbst bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>As in the scenario</source>
        <translation>Wie im Szenario</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>Each seed is another throw of the dice. Write 1-20 for twenty of them, or list them, as in 1, 5, 9.</source>
        <translation>Mit jedem Startwert wird neu gewürfelt. Schreiben Sie 1-20 für zwanzig, oder zählen Sie sie auf, etwa 1, 5, 9.</translation>
    </message>
    <message>
        <source>Length of a run</source>
        <translation>Dauer eines Laufs</translation>
    </message>
    <message>
        <source>How much time each run simulates at most, such as 10 min</source>
        <translation>Wie viel Zeit jeder Lauf höchstens simuliert, etwa 10 min</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>Gleichzeitige Läufe</translation>
    </message>
    <message>
        <source>Fewer leave more of the computer for other work. The results are the same.</source>
        <translation>Weniger lassen mehr Rechenleistung für anderes. Die Ergebnisse sind dieselben.</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Choose the folder</source>
        <translation>Ordner auswählen</translation>
    </message>
    <message>
        <source>Choose a new or empty folder</source>
        <translation>Neuen oder leeren Ordner auswählen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>It gets the tables, and a copy of the scenario. Leave it empty to have one picked.</source>
        <translation>Er erhält die Tabellen und eine Kopie des Szenarios. Bleibt das Feld leer, wird einer gewählt.</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Runs the same study without the studio</source>
        <translation>Führt dieselbe Studie ohne das Studio aus</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Puts the command on the clipboard</source>
        <translation>Legt den Befehl in die Zwischenablage</translation>
    </message>
    <message>
        <source>The same on the command line</source>
        <translation>Dasselbe auf der Kommandozeile</translation>
    </message>
    <message>
        <source>You can go on working meanwhile, and cancel at any time</source>
        <translation>Sie können währenddessen weiterarbeiten und jederzeit abbrechen</translation>
    </message>
    <message>
        <source>Runs: %1  ·  Variants: %2  ·  Seeds: %3</source>
        <translation>Läufe: %1  ·  Varianten: %2  ·  Startwerte: %3</translation>
    </message>
    <message>
        <source>The scenario has errors. Mend them first: F8 in the main window leads to them.</source>
        <translation>Das Szenario hat Fehler. Beheben Sie diese zuerst: F8 im Hauptfenster führt zu ihnen.</translation>
    </message>
    <message>
        <source>Mend what is marked in red first.</source>
        <translation>Beheben Sie zuerst, was rot markiert ist.</translation>
    </message>
    <message>
        <source>A study can have at most %1 runs.</source>
        <translation>Eine Studie kann höchstens %1 Läufe haben.</translation>
    </message>
    <message>
        <source>That is one seed, which shows no spread. Write 1-20 for twenty.</source>
        <translation>Das ist nur ein Startwert, der keine Streuung zeigt. Schreiben Sie 1-20 für zwanzig.</translation>
    </message>
    <message>
        <source>Each variant is run %1 times, with other random draws each time.</source>
        <translation>Jede Variante läuft %1 Mal, jedes Mal mit anderen Zufallswerten.</translation>
    </message>
    <message>
        <source>Type a time such as 90 s or 10 min, or nothing.</source>
        <translation>Geben Sie eine Zeit wie 90 s oder 10 min ein, oder nichts.</translation>
    </message>
    <message>
        <source>%1 has runs of this study, and those are not made again.</source>
        <translation>%1 enthält Läufe dieser Studie; sie werden nicht wiederholt.</translation>
    </message>
    <message>
        <source>The results go to %1.</source>
        <translation>Die Ergebnisse werden in %1 abgelegt.</translation>
    </message>
    <message>
        <source>The command reads the scenario’s file, so save it first.</source>
        <translation>Der Befehl liest die Datei des Szenarios; speichern Sie es daher zuerst.</translation>
    </message>
    <message>
        <source>A study is running. The next can start when it has ended or is cancelled.</source>
        <translation>Eine Studie läuft gerade. Die nächste kann starten, wenn sie beendet oder abgebrochen ist.</translation>
    </message>
    <message>
        <source>This scenario has no settings, so only the seed differs from run to run. To compare widths of a door or stairs, select them on the Draw tab and click “Make the width a setting”. For any other number, add a setting on the Actions tab, with New, and type its name where the number was.</source>
        <translation>Dieses Szenario hat keine Einstellungen, daher unterscheiden sich die Läufe nur im Startwert. Um Breiten einer Tür oder Treppe zu vergleichen, wählen Sie diese unter „Zeichnen“ aus und klicken auf „Breite zur Einstellung machen“. Für jede andere Zahl legen Sie unter „Aktionen“ mit „Neu“ eine Einstellung an und tragen ihren Namen anstelle der Zahl ein.</translation>
    </message>
</context>
<context>
    <name>troupe::StudyWords</name>
    <message>
        <source>One run gave %1, which shows no spread.</source>
        <translation>Ein einzelner Lauf ergab %1; das zeigt keine Streuung.</translation>
    </message>
    <message>
        <source>All %1 runs gave %2.</source>
        <translation>Alle %1 Läufe ergaben %2.</translation>
    </message>
    <message>
        <source>The mean of %1 runs is %2 (95% confidence: %3 to %4), and they range from %5 to %6.</source>
        <translation>Der Mittelwert aus %1 Läufen ist %2 (95-%-Konfidenzintervall: %3 bis %4); sie reichen von %5 bis %6.</translation>
    </message>
    <message>
        <source>About %1 s left</source>
        <translation>Noch etwa %1 s</translation>
    </message>
    <message>
        <source>About %1 min left</source>
        <translation>Noch etwa %1 min</translation>
    </message>
    <message>
        <source>About %1 h %2 min left</source>
        <translation>Noch etwa %1 h %2 min</translation>
    </message>
    <message>
        <source>Runs finished: %1 of %2</source>
        <translation>Fertige Läufe: %1 von %2</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Gescheitert: %1</translation>
    </message>
    <message>
        <source>Run %1: seed %2</source>
        <translation>Lauf %1: Startwert %2</translation>
    </message>
    <message>
        <source>Run %1: seed %2, %3</source>
        <translation>Lauf %1: Startwert %2, %3</translation>
    </message>
    <message>
        <source>No run has a value for this figure.</source>
        <translation>Kein Lauf hat einen Wert für diese Kennzahl.</translation>
    </message>
    <message>
        <source>The worst variant is %1.</source>
        <translation>Die ungünstigste Variante ist %1.</translation>
    </message>
    <message>
        <source>So far, the worst variant is %1.</source>
        <translation>Die bisher ungünstigste Variante ist %1.</translation>
    </message>
    <message>
        <source>Every run ended before it gave this figure.</source>
        <translation>Jeder Lauf endete, bevor er diese Kennzahl lieferte.</translation>
    </message>
    <message>
        <source>%1 of %2 runs ended before they gave this figure, and the mean leaves those out.</source>
        <translation>%1 von %2 Läufen endeten, bevor sie diese Kennzahl lieferten; der Mittelwert lässt sie aus.</translation>
    </message>
    <message>
        <source>In %1 of %2 runs there is no value.</source>
        <translation>In %1 von %2 Läufen gibt es keinen Wert.</translation>
    </message>
    <message>
        <source>One other variant may be as bad: their intervals overlap.</source>
        <translation>Eine andere Variante könnte ebenso ungünstig sein: Die Intervalle überschneiden sich.</translation>
    </message>
    <message>
        <source>%1 other variants may be as bad: their intervals overlap it.</source>
        <translation>%1 andere Varianten könnten ebenso ungünstig sein: Ihre Intervalle überschneiden sich mit diesem.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Wird gestartet…</translation>
    </message>
    <message>
        <source>Resume makes the rest</source>
        <translation>„Fortsetzen“ holt den Rest nach</translation>
    </message>
    <message>
        <source>Every run ended before it gave this figure, so none is the worst.</source>
        <translation>Jeder Lauf endete, bevor er diese Kennzahl lieferte, also ist keiner der ungünstigste.</translation>
    </message>
    <message>
        <source>So far, every run has ended before it gave this figure.</source>
        <translation>Bisher endete jeder Lauf, bevor er diese Kennzahl lieferte.</translation>
    </message>
    <message>
        <source>Every run gives %1, so none is the worst.</source>
        <translation>Jeder Lauf ergibt %1, also ist keiner der ungünstigste.</translation>
    </message>
    <message>
        <source>So far, every run gives %1.</source>
        <translation>Bisher ergibt jeder Lauf %1.</translation>
    </message>
    <message>
        <source>Every variant has the same mean, so varying %1 makes no difference to this figure.</source>
        <translation>Alle Varianten haben denselben Mittelwert; %1 zu variieren ändert also nichts an dieser Kennzahl.</translation>
    </message>
    <message>
        <source>So far, every variant has the same mean.</source>
        <translation>Bisher haben alle Varianten denselben Mittelwert.</translation>
    </message>
</context>
<context>
    <name>troupe::SweepRow</name>
    <message>
        <source>The scenario itself keeps %1.</source>
        <translation>Das Szenario selbst behält %1.</translation>
    </message>
    <message>
        <source>Hold at</source>
        <translation>Fester Wert</translation>
    </message>
    <message>
        <source>Try each of</source>
        <translation>Auswahl testen</translation>
    </message>
    <message>
        <source>Try in steps</source>
        <translation>In Schritten testen</translation>
    </message>
    <message>
        <source>Try a list</source>
        <translation>Liste testen</translation>
    </message>
    <message>
        <source>What to do with %1</source>
        <translation>Was mit %1 geschieht</translation>
    </message>
    <message>
        <source>Keep the setting the same in every run, or try several values</source>
        <translation>Die Einstellung in jedem Lauf gleich lassen oder mehrere Werte testen</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>The value in every run of the study</source>
        <translation>Der Wert in jedem Lauf der Studie</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte von %1</translation>
    </message>
    <message>
        <source>The values to try, with commas between them. Put semicolons between numbers that have decimal commas, and quotes round a text that has a comma.</source>
        <translation>Die zu testenden Werte, durch Kommas getrennt. Trennen Sie Zahlen mit Dezimalkomma durch Semikolons, und setzen Sie Text mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Try the value %1</source>
        <translation>Den Wert %1 testen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>First value of %1</source>
        <translation>Erster Wert von %1</translation>
    </message>
    <message>
        <source>The first value</source>
        <translation>Der erste Wert</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Last value of %1</source>
        <translation>Letzter Wert von %1</translation>
    </message>
    <message>
        <source>The value that is not passed</source>
        <translation>Der Wert, der nicht überschritten wird</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step of %1</source>
        <translation>Schrittweite von %1</translation>
    </message>
    <message>
        <source>How far each value is from the one before</source>
        <translation>Der Abstand jedes Werts zum vorigen</translation>
    </message>
    <message>
        <source>One value: %1</source>
        <translation>Ein Wert: %1</translation>
    </message>
    <message>
        <source>%1 values: %2</source>
        <translation>%1 Werte: %2</translation>
    </message>
</context>
<context>
    <name>troupe::SweepWords</name>
    <message>
        <source>Tick at least one.</source>
        <translation>Wählen Sie mindestens einen Wert aus.</translation>
    </message>
    <message>
        <source>Type one step, such as %1.</source>
        <translation>Geben Sie eine Schrittweite ein, etwa %1.</translation>
    </message>
    <message>
        <source>Type the values, with commas between them.</source>
        <translation>Geben Sie die Werte durch Kommas getrennt ein.</translation>
    </message>
    <message>
        <source>Type one value.</source>
        <translation>Geben Sie einen einzelnen Wert ein.</translation>
    </message>
</context>
<context>
    <name>troupe::TableModel</name>
    <message>
        <source>Utility</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Leak: no cause</source>
        <translation>Leck: keine Ursache</translation>
    </message>
    <message>
        <source>This row adds up to %1.</source>
        <translation>Die Summe dieser Zeile ist %1.</translation>
    </message>
</context>
<context>
    <name>troupe::TableView</name>
    <message>
        <source>The current number</source>
        <translation>Die aktuelle Zahl</translation>
    </message>
    <message>
        <source>Tunes the current number. The rest of a row of probabilities keeps its proportions.</source>
        <translation>Justiert die aktuelle Zahl. Die übrigen Wahrscheinlichkeiten der Zeile behalten ihr Verhältnis zueinander.</translation>
    </message>
    <message>
        <source>Tune a number</source>
        <translation>Zahl justieren</translation>
    </message>
    <message>
        <source>There is no table to show.</source>
        <translation>Es gibt keine Tabelle zu zeigen.</translation>
    </message>
    <message>
        <source>A row in amber does not add up to 1, and counts as if it were normalised.</source>
        <translation>Eine gelbe Zeile ergibt in der Summe nicht 1 und zählt, als wäre sie normiert.</translation>
    </message>
    <message>
        <source>In the scene, its prior takes the place of this table.</source>
        <translation>In der Szene tritt die A-priori-Verteilung an die Stelle dieser Tabelle.</translation>
    </message>
    <message>
        <source>Click the state that follows in each row.</source>
        <translation>Klicken Sie in jeder Zeile auf den Zustand, der daraus folgt.</translation>
    </message>
    <message>
        <source>What each cause brings about on its own. The earliest state that any brings about wins.</source>
        <translation>Was jede Ursache für sich allein bewirkt. Von allen bewirkten Zuständen gilt der zuerst aufgeführte.</translation>
    </message>
    <message>
        <source>Table of %1</source>
        <translation>Tabelle von %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Paste numbers</source>
        <translation>Zahlen einfügen</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normieren</translation>
    </message>
    <message>
        <source>Complement</source>
        <translation>Ergänzen</translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation>Zahl ändern</translation>
    </message>
    <message>
        <source>Scales the selected rows, or all, so that each adds up to 1.</source>
        <translation>Skaliert die ausgewählten oder alle Zeilen so, dass jede in der Summe 1 ergibt.</translation>
    </message>
    <message>
        <source>Gives the selected cells what the rest of their row lacks of 1.</source>
        <translation>Gibt den ausgewählten Zellen, was dem Rest ihrer Zeile zu 1 fehlt.</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Justieren</translation>
    </message>
</context>
<context>
    <name>troupe::TakeExports</name>
    <message>
        <source>&amp;Export table</source>
        <translation>Tabelle &amp;exportieren</translation>
    </message>
    <message>
        <source>&amp;Tracks…</source>
        <translation>&amp;Spuren…</translation>
    </message>
    <message>
        <source>&amp;Actors…</source>
        <translation>&amp;Akteure…</translation>
    </message>
    <message>
        <source>&amp;Events…</source>
        <translation>&amp;Ereignisse…</translation>
    </message>
    <message>
        <source>Save &amp;take…</source>
        <translation>&amp;Aufnahme speichern…</translation>
    </message>
    <message>
        <source>Save take</source>
        <translation>Aufnahme speichern</translation>
    </message>
    <message>
        <source>Take (*.take)</source>
        <translation>Aufnahme (*.take)</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
        <source>The file could not be written.</source>
        <translation>Die Datei konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Export ani&amp;mation</source>
        <translation>Ani&amp;mation exportieren</translation>
    </message>
    <message>
        <source>&amp;Scene as glTF…</source>
        <translation>&amp;Szene als glTF…</translation>
    </message>
    <message>
        <source>&amp;One person as BVH…</source>
        <translation>&amp;Eine Person als BVH…</translation>
    </message>
    <message>
        <source>Motion capture (*.bvh)</source>
        <translation>Motion Capture (*.bvh)</translation>
    </message>
    <message>
        <source>Binary glTF (*.glb)</source>
        <translation>Binäres glTF (*.glb)</translation>
    </message>
    <message>
        <source>glTF as text (*.gltf)</source>
        <translation>glTF als Text (*.gltf)</translation>
    </message>
    <message>
        <source>Export tra&amp;jectories</source>
        <translation>Tra&amp;jektorien exportieren</translation>
    </message>
    <message>
        <source>For &amp;PedPy…</source>
        <translation>Für &amp;PedPy…</translation>
    </message>
    <message>
        <source>As &amp;JuPedSim…</source>
        <translation>Als &amp;JuPedSim…</translation>
    </message>
    <message>
        <source>PedPy text (*.txt)</source>
        <translation>PedPy-Text (*.txt)</translation>
    </message>
    <message>
        <source>JuPedSim trajectories (*.sqlite)</source>
        <translation>JuPedSim-Trajektorien (*.sqlite)</translation>
    </message>
</context>
<context>
    <name>troupe::TimeReadout</name>
    <message>
        <source>Click to type a time and go there</source>
        <translation>Klicken, um eine Zeit einzugeben und dorthin zu springen</translation>
    </message>
    <message>
        <source>Go to time</source>
        <translation>Gehe zu Zeit</translation>
    </message>
    <message>
        <source>Such as 12.5 s, 1:05 or 300 f</source>
        <translation>Etwa 12.5 s, 1:05 oder 300 f</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>That is not a time such as 12.5 s, 1:05 or 300 f.</source>
        <translation>Das ist keine Zeit wie 12.5 s, 1:05 oder 300 f.</translation>
    </message>
    <message>
        <source>Time format</source>
        <translation>Zeitformat</translation>
    </message>
    <message>
        <source>Tell the time by the clock, in seconds or in frames</source>
        <translation>Die Zeit als Uhrzeit, in Sekunden oder in Bildern anzeigen</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
</context>
<context>
    <name>troupe::TimeSheet</name>
    <message>
        <source>all day</source>
        <translation>ganzt.</translation>
    </message>
</context>
<context>
    <name>troupe::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Next event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Endlos abspielen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder pausieren</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Or turn the wheel over the ruler</source>
        <translation>Oder das Mausrad über dem Lineal drehen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Go to a time…</source>
        <translation>Gehe zu Zeit…</translation>
    </message>
</context>
<context>
    <name>troupe::ToolDriver</name>
    <message>
        <source>That measure is of no use here. Type a point as 3; 5. After a first point, type a length as 12, a size as 6 x 4, or a length and an angle as 12 @ 30.</source>
        <translation>Dieses Maß passt hier nicht. Geben Sie einen Punkt als 3; 5 ein, nach dem ersten Punkt eine Länge als 12, eine Größe als 6 x 4 oder Länge und Winkel als 12 @ 30.</translation>
    </message>
</context>
<context>
    <name>troupe::ToolPalette</name>
    <message>
        <source>Find a prop or a person</source>
        <translation>Requisite oder Person suchen</translation>
    </message>
    <message>
        <source>Props, people and vehicles</source>
        <translation>Requisiten, Personen und Fahrzeuge</translation>
    </message>
</context>
<context>
    <name>troupe::TopBar</name>
    <message>
        <source>Unsaved changes</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Try &amp;another seed</source>
        <translation>&amp;Anderen Startwert versuchen</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Simulate the scenario again</source>
        <translation>Das Szenario erneut simulieren</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same script and seed always give the same take</source>
        <translation>Gleiches Skript und gleicher Startwert ergeben immer dieselbe Aufnahme</translation>
    </message>
</context>
<context>
    <name>troupe::TornadoPage</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Spannweite</translation>
    </message>
    <message>
        <source>The network has no beliefs or options.</source>
        <translation>Das Netz hat weder Einschätzungen noch Optionen.</translation>
    </message>
    <message>
        <source>%1 is %2.
At %3: %4
At %5: %6
Click to go to this number.</source>
        <translation>%1 ist %2.
Bei %3: %4
Bei %5: %6
Ein Klick führt zu dieser Zahl.</translation>
    </message>
    <message>
        <source>Its expected utility is %1.</source>
        <translation>Der Erwartungsnutzen ist %1.</translation>
    </message>
    <message>
        <source>Its probability is %1.</source>
        <translation>Die Wahrscheinlichkeit ist %1.</translation>
    </message>
    <message>
        <source>No number of the tables moves it.</source>
        <translation>Keine Zahl der Tabellen ändert diesen Wert.</translation>
    </message>
    <message>
        <source>Each bar shows where it goes if one number falls (amber) or rises (blue) by %1% of itself.</source>
        <translation>Jeder Balken zeigt, wie sich der Wert ändert, wenn eine Zahl um %1 % ihrer selbst sinkt (gelb) oder steigt (blau).</translation>
    </message>
    <message>
        <source>leak</source>
        <translation>Leck</translation>
    </message>
</context>
<context>
    <name>troupe::TraceBar</name>
    <message>
        <source>Go to where this actor last moved on</source>
        <translation>Zum vorigen Übergang dieses Akteurs</translation>
    </message>
    <message>
        <source>Go to where this actor next moves on</source>
        <translation>Zum nächsten Übergang dieses Akteurs</translation>
    </message>
    <message>
        <source>Who follows it</source>
        <translation>Wer dem folgt</translation>
    </message>
    <message>
        <source>Those who follow this at the playhead, and where each of them is in it.</source>
        <translation>Wer dem an der Abspielposition folgt, und wo die Einzelnen darin stehen.</translation>
    </message>
    <message>
        <source>%1, since %2: %3</source>
        <translation>%1, seit %2: %3</translation>
    </message>
    <message>
        <source>Select somebody, and where they are in this lights up as the take plays.</source>
        <translation>Wählen Sie jemanden aus, dann leuchtet bei der Wiedergabe auf, wo der Akteur hier steht.</translation>
    </message>
    <message>
        <source>%1 does not follow this at the playhead.</source>
        <translation>%1 folgt dem an der Abspielposition nicht.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Nobody does at the playhead</source>
        <translation>An der Abspielposition niemand</translation>
    </message>
</context>
<context>
    <name>troupe::TrackPainter</name>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Not simulated yet</source>
        <translation>Noch nicht simuliert</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>beibehalten</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
</context>
<context>
    <name>troupe::TrackView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Gescheitert: %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Drag to move %1. Double-click to edit it.</source>
        <translation>Ziehen verschiebt %1, ein Doppelklick öffnet es.</translation>
    </message>
</context>
<context>
    <name>troupe::TrajectoryDialog</name>
    <message>
        <source>Export for PedPy</source>
        <translation>Für PedPy exportieren</translation>
    </message>
    <message>
        <source>Export as JuPedSim</source>
        <translation>Als JuPedSim exportieren</translation>
    </message>
    <message>
        <source>Where each person is at each frame, as the text that PedPy reads.</source>
        <translation>Die Position jeder Person in jedem Bild, im Textformat, das PedPy liest.</translation>
    </message>
    <message>
        <source>The people and the walkable area of one floor, as the SQLite file that PedPy and JuPedSim read.</source>
        <translation>Die Personen und die begehbare Fläche eines Geschosses, als SQLite-Datei, die PedPy und JuPedSim lesen.</translation>
    </message>
    <message>
        <source>All people</source>
        <translation>Alle Personen</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>A person’s id is their row in the table of actors</source>
        <translation>Die ID einer Person ist ihre Zeile in der Tabelle der Akteure</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Erdgeschoss</translation>
    </message>
    <message>
        <source>All floors, on top of each other</source>
        <translation>Alle Geschosse übereinander</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>These tools work in two dimensions</source>
        <translation>Diese Programme arbeiten zweidimensional</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>A frame every</source>
        <translation>Ein Bild alle</translation>
    </message>
    <message>
        <source>Fewer frames make a smaller file</source>
        <translation>Weniger Bilder ergeben eine kleinere Datei</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
</context>
<context>
    <name>troupe::VersionsDialog</name>
    <message>
        <source>The oldest version that is kept.</source>
        <translation>Die älteste aufbewahrte Version.</translation>
    </message>
    <message>
        <source>Brings back %1</source>
        <translation>Bringt %1 zurück</translation>
    </message>
    <message>
        <source>Removes %1</source>
        <translation>Entfernt %1</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>Ändert %1</translation>
    </message>
    <message>
        <source>Earlier versions</source>
        <translation>Frühere Versionen</translation>
    </message>
    <message>
        <source>&amp;Go back to this version</source>
        <translation>&amp;Zurück zu dieser Version</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>What going back does</source>
        <translation>Was das Zurückgehen bewirkt</translation>
    </message>
    <message>
        <source>Going back is one step, which Undo takes back.</source>
        <translation>Das Zurückgehen ist ein Schritt, der sich rückgängig machen lässt.</translation>
    </message>
    <message>
        <source>Saved in the project</source>
        <translation>Im Projekt gespeichert</translation>
    </message>
    <message>
        <source>Kept on this computer only</source>
        <translation>Nur auf diesem Computer</translation>
    </message>
    <message>
        <source>There are no earlier versions yet. One is kept each time that you save, and every five minutes while you work.</source>
        <translation>Es gibt noch keine früheren Versionen. Bei jedem Speichern und alle fünf Minuten während der Arbeit wird eine aufbewahrt.</translation>
    </message>
    <message>
        <source>This version says the same as the scenario does now.</source>
        <translation>Diese Version gleicht dem jetzigen Szenario.</translation>
    </message>
    <message>
        <source>Further differences: %1</source>
        <translation>Weitere Unterschiede: %1</translation>
    </message>
    <message>
        <source>Earlier &amp;versions…</source>
        <translation>Frühere &amp;Versionen…</translation>
    </message>
    <message>
        <source>Go back to %1</source>
        <translation>Zurück zu %1</translation>
    </message>
    <message>
        <source>That version could not be read.</source>
        <translation>Diese Version konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>kept actors</source>
        <translation>beibehaltene Akteure</translation>
    </message>
    <message>
        <source>title, time or seed</source>
        <translation>Titel, Zeit oder Startwert</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>Hinzugefügt: %1.</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>Geändert: %1.</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>Entfernt: %1.</translation>
    </message>
    <message>
        <source>Only spacing, order or attached files changed.</source>
        <translation>Nur Abstände, Reihenfolge oder angehängte Dateien wurden geändert.</translation>
    </message>
</context>
<context>
    <name>troupe::ViewArea</name>
    <message>
        <source>Change a number and see what happens</source>
        <translation>Eine Zahl ändern und sehen, was passiert</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Problems: %1. Showing the last good take</source>
        <translation>Probleme: %1. Die letzte gute Aufnahme läuft</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Probleme: %1</translation>
    </message>
    <message>
        <source>Show the stage</source>
        <translation>Bühne zeigen</translation>
    </message>
    <message>
        <source>Change a number</source>
        <translation>Eine Zahl ändern</translation>
    </message>
    <message>
        <source>There is nothing to play yet. Click a problem below to mend it.</source>
        <translation>Es gibt noch nichts abzuspielen. Klicken Sie unten auf ein Problem, um es zu beheben.</translation>
    </message>
    <message>
        <source>Go to the next problem</source>
        <translation>Zum nächsten Problem</translation>
    </message>
    <message>
        <source>Show or hide the list of problems</source>
        <translation>Die Liste der Probleme ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Draw something and see what happens</source>
        <translation>Zeichnen Sie etwas, und sehen Sie, was geschieht</translation>
    </message>
    <message>
        <source>Draw something</source>
        <translation>Etwas zeichnen</translation>
    </message>
</context>
<context>
    <name>troupe::ViewControls</name>
    <message>
        <source>Go back to the opening view</source>
        <translation>Zurück zur Anfangsansicht</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Umkreisen</translation>
    </message>
    <message>
        <source>Drag to turn, right-drag to pan, scroll to zoom</source>
        <translation>Ziehen dreht, Ziehen mit der rechten Taste verschiebt, das Mausrad zoomt</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Go along with the selected actor</source>
        <translation>Den ausgewählten Akteur begleiten</translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation>Augen</translation>
    </message>
    <message>
        <source>See what the selected actor sees</source>
        <translation>Sehen, was der ausgewählte Akteur sieht</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Look straight down, with north up</source>
        <translation>Senkrecht hinabsehen, Norden ist oben</translation>
    </message>
    <message>
        <source>Cameras ▾</source>
        <translation>Kameras ▾</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Show where the selected actor goes</source>
        <translation>Zeigen, wohin der ausgewählte Akteur geht</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Show the names of actors and marked places</source>
        <translation>Die Namen von Akteuren und markierten Orten zeigen</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Give up detail while things move, to play smoothly</source>
        <translation>Bei Bewegung auf Details verzichten, um flüssig abzuspielen</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Draw every picture in full, however long it takes</source>
        <translation>Jedes Bild vollständig zeichnen, so lange es auch dauert</translation>
    </message>
    <message>
        <source>Cut away the floors above one (Shift+Page Up, Shift+Page Down)</source>
        <translation>Die Stockwerke über einem bestimmten ausblenden (Umschalt+Bild auf, Umschalt+Bild ab)</translation>
    </message>
    <message>
        <source>%1 ▾</source>
        <translation>%1 ▾</translation>
    </message>
    <message>
        <source>Ground floor</source>
        <translation>Erdgeschoss</translation>
    </message>
    <message>
        <source>All floors</source>
        <translation>Alle Stockwerke</translation>
    </message>
    <message>
        <source>Look through a named camera, or add one</source>
        <translation>Durch eine benannte Kamera blicken oder eine hinzufügen</translation>
    </message>
    <message>
        <source>Film</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>&amp;Overlays</source>
        <translation>Ei&amp;nblendungen</translation>
    </message>
    <message>
        <source>Overlays ▾</source>
        <translation>Einblenden ▾</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Einblendungen</translation>
    </message>
    <message>
        <source>&amp;Senses</source>
        <translation>&amp;Sinne</translation>
    </message>
    <message>
        <source>The cone of vision, whom it takes in, and a dashed ring as far as they hear</source>
        <translation>Der Sichtkegel, wen er erfasst, und ein gestrichelter Ring für die Hörweite</translation>
    </message>
    <message>
        <source>&amp;Routes</source>
        <translation>&amp;Wege</translation>
    </message>
    <message>
        <source>The way ahead, up to where they next stop</source>
        <translation>Der Weg bis zum nächsten Halt</translation>
    </message>
    <message>
        <source>&amp;Forces</source>
        <translation>&amp;Kräfte</translation>
    </message>
    <message>
        <source>Arrows for what the motors do to a body, and green under a planted foot</source>
        <translation>Pfeile für die Wirkung der Motoren auf einen Körper, und Grün unter einem aufgesetzten Fuß</translation>
    </message>
    <message>
        <source>&amp;Activations</source>
        <translation>&amp;Aktivierungen</translation>
    </message>
    <message>
        <source>How active each motor is, and in per cent how much say it has</source>
        <translation>Wie aktiv jeder Motor ist, und sein Anteil in Prozent</translation>
    </message>
    <message>
        <source>For &amp;everybody</source>
        <translation>&amp;Für alle</translation>
    </message>
    <message>
        <source>Not only for those who are selected</source>
        <translation>Nicht nur für die Ausgewählten</translation>
    </message>
    <message>
        <source>Show senses, routes, forces, activations and measures</source>
        <translation>Sinne, Wege, Kräfte, Aktivierungen und Messungen zeigen</translation>
    </message>
    <message>
        <source>&amp;Measures</source>
        <translation>&amp;Messungen</translation>
    </message>
    <message>
        <source>The lines and areas where measures are taken</source>
        <translation>Die Linien und Flächen, an denen gemessen wird</translation>
    </message>
</context>
<context>
    <name>troupe::Viewport</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>%1 has no body to go along with. Click on somebody else.</source>
        <translation>%1 hat keinen Körper, dem die Kamera folgen könnte. Klicken Sie auf jemand anderen.</translation>
    </message>
    <message>
        <source>%1 is not on stage now. Click on somebody else, or move the playhead.</source>
        <translation>%1 ist gerade nicht auf der Bühne. Klicken Sie auf jemand anderen, oder verschieben Sie die Abspielposition.</translation>
    </message>
    <message>
        <source>Building the stage…</source>
        <translation>Die Bühne wird aufgebaut…</translation>
    </message>
    <message>
        <source>Film: %1</source>
        <translation>Film: %1</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The cast comes on once the start has been worked out.</source>
        <translation>Die Besetzung tritt auf, sobald der Anfang berechnet ist.</translation>
    </message>
</context>
<context>
    <name>troupe::WatchDesk</name>
    <message>
        <source>%1 believes: %2</source>
        <translation>%1 glaubt: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Paused at %1, where this comes true: %2</source>
        <translation>Pausiert bei %1, wo dies wahr wird: %2</translation>
    </message>
</context>
<context>
    <name>troupe::WatchLane</name>
    <message>
        <source>Watch of %1</source>
        <translation>Beobachtung von %1</translation>
    </message>
    <message>
        <source>Playback pauses at its breaks. Click to only mark them.</source>
        <translation>Die Wiedergabe pausiert an den Haltepunkten. Klicken, um sie nur zu markieren.</translation>
    </message>
    <message>
        <source>Its breaks are only marked. Click to pause at them.</source>
        <translation>Die Haltepunkte werden nur markiert. Klicken, um dort zu pausieren.</translation>
    </message>
    <message>
        <source>Remove this watch</source>
        <translation>Diese Beobachtung entfernen</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>No value</source>
        <translation>Kein Wert</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>Double-click to change %1. Left and Right go from break to break.</source>
        <translation>Doppelklicken, um %1 zu ändern. Links und Rechts springen von Haltepunkt zu Haltepunkt.</translation>
    </message>
    <message>
        <source>Breaks when %1</source>
        <translation>Hält, wenn gilt: %1</translation>
    </message>
</context>
<context>
    <name>troupe::WhenFields</name>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Type a date such as 2026-03-02.</source>
        <translation>Geben Sie ein Datum wie 2026-03-02 ein.</translation>
    </message>
    <message>
        <source>Type a time of day such as 9:30.</source>
        <translation>Geben Sie eine Uhrzeit wie 9:30 ein.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>At a moment</source>
        <translation>Zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>After an event</source>
        <translation>Nach einem Ereignis</translation>
    </message>
    <message>
        <source>By a moment</source>
        <translation>Bis zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>Sometime</source>
        <translation>Irgendwann</translation>
    </message>
    <message>
        <source>On one day, from … to …</source>
        <translation>An einem Tag, von … bis …</translation>
    </message>
    <message>
        <source>Every week, from … to …</source>
        <translation>Jede Woche, von … bis …</translation>
    </message>
    <message>
        <source>Whenever they see …</source>
        <translation>Immer beim Anblick von …</translation>
    </message>
    <message>
        <source>Whenever they hear …</source>
        <translation>Immer beim Hören von …</translation>
    </message>
    <message>
        <source>Each time an event happens</source>
        <translation>Immer bei einem Ereignis</translation>
    </message>
    <message>
        <source>Whenever a condition holds</source>
        <translation>Immer wenn eine Bedingung gilt</translation>
    </message>
    <message>
        <source>Type a time such as 12.5 s, 1:05 or 300 f, or a time of day such as 8:30 am.</source>
        <translation>Geben Sie eine Zeit wie 12.5 s, 1:05 oder 300 f ein, oder eine Uhrzeit wie 8:30 am.</translation>
    </message>
    <message>
        <source>“%1” cannot be used: %2</source>
        <translation>„%1“ lässt sich nicht verwenden: %2</translation>
    </message>
</context>
<context>
    <name>troupe::Why</name>
    <message>
        <source>Not on stage</source>
        <translation>Nicht auf der Bühne</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Untätig</translation>
    </message>
    <message>
        <source>%1 · %2 m/s</source>
        <translation>%1 · %2 m/s</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Steckt fest</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Cannot get any further</source>
        <translation>Kommt nicht weiter</translation>
    </message>
    <message>
        <source>Has left the stage</source>
        <translation>Hat die Bühne verlassen</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>Priorität %1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Carried</source>
        <translation>Befördert</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>Gehalten von %1</translation>
    </message>
    <message>
        <source>Riding on %1</source>
        <translation>Fährt mit %1</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Replayed from %1</source>
        <translation>Wiedergegeben aus %1</translation>
    </message>
    <message>
        <source>Held up</source>
        <translation>Aufgehalten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, at %2: %3</source>
        <translation>%1, bei %2: %3</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>Machine %1</source>
        <translation>Automat %1</translation>
    </message>
    <message>
        <source>Tree %1</source>
        <translation>Baum %1</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>%1 (activation %2, say %3%) %4</source>
        <translation>%1 (Aktivierung %2, Anteil %3%) %4</translation>
    </message>
</context>
<context>
    <name>troupe::WhyPanel</name>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Ask anyone why</source>
        <translation>Fragen Sie nach dem Warum</translation>
    </message>
    <message>
        <source>Click on someone on the stage, in the cast or on the timeline to see what they are doing, for what reason, and what else they could have done.</source>
        <translation>Klicken Sie auf der Bühne, in der Besetzung oder in der Zeitleiste auf eine Person. Sie sehen dann, was sie tut, aus welchem Grund, und was sie sonst hätte tun können.</translation>
    </message>
    <message>
        <source>Pick someone for me</source>
        <translation>Jemanden für mich auswählen</translation>
    </message>
    <message>
        <source>Change the scene</source>
        <translation>Die Szene ändern</translation>
    </message>
    <message>
        <source>Show %1 in the story editor</source>
        <translation>%1 im Geschichteneditor zeigen</translation>
    </message>
    <message>
        <source>Show %1 in the network editor</source>
        <translation>%1 im Netzeditor zeigen</translation>
    </message>
    <message>
        <source>Move a setting, or draw a wall, a road or a crowd, and the scene is simulated again while you watch.</source>
        <translation>Verschieben Sie einen Regler, oder zeichnen Sie eine Wand, eine Straße oder eine Menge, und die Szene wird vor Ihren Augen neu simuliert.</translation>
    </message>
    <message>
        <source>Draw on the stage</source>
        <translation>Auf der Bühne zeichnen</translation>
    </message>
    <message>
        <source>Show %1 in the behaviour editor</source>
        <translation>%1 im Verhaltenseditor zeigen</translation>
    </message>
</context>
<context>
    <name>troupe::WhySheet</name>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>Options weighed</source>
        <translation>Erwogene Optionen</translation>
    </message>
    <message>
        <source>lowest cost wins</source>
        <translation>die günstigste gewinnt</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Suspended</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Einschränkungen</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>Übergangen</translation>
    </message>
    <message>
        <source>Knows</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Going by: %1</source>
        <translation>Grundlage: %1</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>The option that is expected to turn out best wins.</source>
        <translation>Die Option mit dem besten erwarteten Ergebnis gewinnt.</translation>
    </message>
    <message>
        <source>Plans with</source>
        <translation>Plant mit</translation>
    </message>
    <message>
        <source>Bears on the plan</source>
        <translation>Beeinflusst den Plan</translation>
    </message>
    <message>
        <source>Motors</source>
        <translation>Motoren</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
</context>
<context>
    <name>troupe::Words</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Handel</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Regie</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Bedürfnis</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>Decision network</source>
        <translation>Entscheidungsnetz</translation>
    </message>
    <message>
        <source>State machine</source>
        <translation>Zustandsautomat</translation>
    </message>
    <message>
        <source>Behaviour tree</source>
        <translation>Verhaltensbaum</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
</context>
</TS>
