<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
    <context>
        <name>Library</name>
        <message>
            <source>Two cars have run into each other, and both catch fire.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Zwei Autos sind zusammengestoßen, und beide fangen Feuer.</translation>
        </message>
        <message>
            <source>A vehicle burns within so far of the spot.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Ein Fahrzeug brennt in diesem Umkreis der Stelle.</translation>
        </message>
        <message>
            <source>A wreck goes no further.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Ein Wrack fährt nicht weiter.</translation>
        </message>
        <message>
            <source>Stays put for as long as a wreck burns nearby.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Bleibt stehen, solange in der Nähe ein Wrack brennt.</translation>
        </message>
        <message>
            <source>Held up by the wreck</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Vom Wrack aufgehalten</translation>
        </message>
        <message>
            <source>Drivers stop short of a wreck, and stay there while it burns.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Fahrer halten vor einem Wrack und bleiben stehen, solange es brennt.</translation>
        </message>
        <message>
            <source>Those who get as near to a wreck as they dare.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Wer so nah an ein Wrack herangeht, wie er sich traut.</translation>
        </message>
        <message>
            <source>Those who keep well away from a wreck.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Wer sich von einem Wrack fernhält.</translation>
        </message>
        <message>
            <source>What it costs to be so far from a wreck: much if that is nearer than one likes, and a little for a poor view.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Was dieser Abstand zu einem Wrack kostet: viel, wenn es näher ist, als einem lieb ist, und ein wenig bei schlechter Sicht.</translation>
        </message>
        <message>
            <source>Being nearer to a wreck than one likes, or too far off to see it.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Einem Wrack näher sein, als einem lieb ist, oder zu weit weg, um es zu sehen.</translation>
        </message>
        <message>
            <source>The way that a bystander has to go.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Der Weg, den ein Zuschauer zurücklegen muss.</translation>
        </message>
        <message>
            <source>Like GoTo, but at a run while a wreck is close.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Wie GoTo, aber im Laufschritt, solange ein Wrack nah ist.</translation>
        </message>
        <message>
            <source>Finding somewhere to stand</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Sucht einen Platz zum Stehen</translation>
        </message>
        <message>
            <source>Stands and stares at a wreck.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Steht da und starrt auf ein Wrack.</translation>
        </message>
        <message>
            <source>Staring at {wreck}</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Starrt auf {wreck}</translation>
        </message>
        <message>
            <source>Shows a wreck to whoever is near.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Zeigt den Umstehenden ein Wrack.</translation>
        </message>
        <message>
            <source>Pointing at {wreck}</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Zeigt auf {wreck}</translation>
        </message>
        <message>
            <source>Phones the emergency services, with an eye on the wreck.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Wählt den Notruf und behält das Wrack im Auge.</translation>
        </message>
        <message>
            <source>Calling for help</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Ruft Hilfe</translation>
        </message>
        <message>
            <source>Stares at the nearest wreck, points at it or phones about it, by turns.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Starrt abwechselnd auf das nächste Wrack, zeigt darauf oder telefoniert deswegen.</translation>
        </message>
        <message>
            <source>Watching the wreck</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Beobachtet das Wrack</translation>
        </message>
        <message>
            <source>Whoever is near a crash stops and turns to it.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Wer einem Unfall nah ist, bleibt stehen und dreht sich danach um.</translation>
        </message>
        <message>
            <source>Those who are close to a wreck run from it, others come nearer, and all then watch.</source>
            <extracomment>library/accidents.trp</extracomment>
            <translation>Wer dicht an einem Wrack ist, rennt weg, andere kommen näher, und dann sehen alle zu.</translation>
        </message>
        <message>
            <source>Decides whether to talk to, greet or ignore a friend who comes the other way.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Entscheidet bei einem entgegenkommenden Freund zwischen Reden, Grüßen und Ignorieren.</translation>
        </message>
        <message>
            <source>One has made up one's mind about somebody today.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Man hat sich heute über jemanden schon entschieden.</translation>
        </message>
        <message>
            <source>Two friends who were talking have gone their ways.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Zwei Freunde sind nach einem Gespräch ihrer Wege gegangen.</translation>
        </message>
        <message>
            <source>The other is a friend, not yet met, who is ahead and near.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Der andere ist ein noch nicht getroffener Freund, nah und voraus.</translation>
        </message>
        <message>
            <source>On seeing a friend ahead, decides whether to talk, to greet or to walk on.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Entscheidet beim Anblick eines Freundes zwischen Reden, Grüßen und Weitergehen.</translation>
        </message>
        <message>
            <source>What to do on meeting a friend</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Was tun, wenn man einen Freund trifft</translation>
        </message>
        <message>
            <source>Figure 11. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Abbildung 11. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Are we friends?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Sind wir befreundet?</translation>
        </message>
        <message>
            <source>Am I sociable?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Bin ich gesellig?</translation>
        </message>
        <message>
            <source>Am I in a hurry?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Habe ich es eilig?</translation>
        </message>
        <message>
            <source>What would I like?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Was möchte ich?</translation>
        </message>
        <message>
            <source>What do they mean to do?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Was hat der andere vor?</translation>
        </message>
        <message>
            <source>Must I decide now?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Muss ich jetzt entscheiden?</translation>
        </message>
        <message>
            <source>What do I do?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Was tue ich?</translation>
        </message>
        <message>
            <source>How would it go?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Wie ginge es aus?</translation>
        </message>
        <message>
            <source>Is there time to wait?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Ist Zeit zum Abwarten?</translation>
        </message>
        <message>
            <source>What they mean to do about me</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Was der andere mit mir vorhat</translation>
        </message>
        <message>
            <source>Figure 10. The signs count for nothing while the other is busy. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Abbildung 10. Die Zeichen zählen nicht, solange der andere beschäftigt ist. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Did they seem keen just now?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Wirkte er eben interessiert?</translation>
        </message>
        <message>
            <source>What are they doing?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Was tut er gerade?</translation>
        </message>
        <message>
            <source>Are they looking at me?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Sieht er mich an?</translation>
        </message>
        <message>
            <source>Are they coming towards me?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Kommt er auf mich zu?</translation>
        </message>
        <message>
            <source>Are they slowing down?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Wird er langsamer?</translation>
        </message>
        <message>
            <source>Are they waving?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Winkt er?</translation>
        </message>
        <message>
            <source>What they are busy with</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Womit der andere beschäftigt ist</translation>
        </message>
        <message>
            <source>Figure 9. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Abbildung 9. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Are they starting to dodge?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Beginnt er auszuweichen?</translation>
        </message>
        <message>
            <source>Are they still dodging?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Weicht er noch aus?</translation>
        </message>
        <message>
            <source>Are they talking to somebody?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Redet er mit jemandem?</translation>
        </message>
        <message>
            <source>Whether they are starting to avoid somebody</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Ob der andere jemandem auszuweichen beginnt</translation>
        </message>
        <message>
            <source>Figure 7. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Abbildung 7. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Have they just turned?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Ist er eben abgebogen?</translation>
        </message>
        <message>
            <source>Has their speed changed?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Hat er das Tempo geändert?</translation>
        </message>
        <message>
            <source>Is somebody in their way?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Ist ihm jemand im Weg?</translation>
        </message>
        <message>
            <source>Whether they are in the middle of avoiding somebody</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Ob der andere gerade jemandem ausweicht</translation>
        </message>
        <message>
            <source>Figure 8. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Abbildung 8. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Were they dodging just now?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Wich er eben aus?</translation>
        </message>
        <message>
            <source>Are they going slowly?</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Geht er langsam?</translation>
        </message>
        <message>
            <source>Waves to somebody without stopping.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Winkt jemandem zu, ohne anzuhalten.</translation>
        </message>
        <message>
            <source>Greeting {other}</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Grüßt {other}</translation>
        </message>
        <message>
            <source>Slows down and makes for somebody, and talks if they do the same.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Wird langsamer, geht auf jemanden zu und redet mit ihm, wenn er dasselbe tut.</translation>
        </message>
        <message>
            <source>Going to talk to {other}</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Will mit {other} reden</translation>
        </message>
        <message>
            <source>Walks slowly towards somebody.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Geht langsam auf jemanden zu.</translation>
        </message>
        <message>
            <source>Stepping up to {other}</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Tritt an {other} heran</translation>
        </message>
        <message>
            <source>Stands and talks, until either has had enough.</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Steht und redet, bis einer von beiden genug hat.</translation>
        </message>
        <message>
            <source>Chatting with {other}</source>
            <extracomment>library/acquaintance.trp</extracomment>
            <translation>Plaudert mit {other}</translation>
        </message>
        <message>
            <source>Steers clear of others early, on the side that they seem to be leaving free.</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Weicht anderen früh aus, zu der Seite, die sie frei zu lassen scheinen.</translation>
        </message>
        <message>
            <source>Both are walking, and would soon pass too close.</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Beide gehen und kämen einander bald zu nah.</translation>
        </message>
        <message>
            <source>On seeing somebody who is in the way, decides how to get past.</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Entscheidet, wie man an jemandem vorbeikommt, der im Weg ist.</translation>
        </message>
        <message>
            <source>How to keep out of their way</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Wie ich dem anderen ausweiche</translation>
        </message>
        <message>
            <source>Section 4.5, without changes of speed, as there. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Abschnitt 4.5, wie dort ohne Tempowechsel. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>What will they do?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Was wird er tun?</translation>
        </message>
        <message>
            <source>Where do they come from?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Woher kommt er?</translation>
        </message>
        <message>
            <source>Which side are they on?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Auf welcher Seite ist er?</translation>
        </message>
        <message>
            <source>Are we about to collide?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Stoßen wir gleich zusammen?</translation>
        </message>
        <message>
            <source>Where is there room?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Wo ist Platz?</translation>
        </message>
        <message>
            <source>Would we miss each other?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Kämen wir aneinander vorbei?</translation>
        </message>
        <message>
            <source>Would I cut across them?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Würde ich ihn schneiden?</translation>
        </message>
        <message>
            <source>What would it cost me?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Was würde es mich kosten?</translation>
        </message>
        <message>
            <source>Would I hit something?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Würde ich anstoßen?</translation>
        </message>
        <message>
            <source>How they mean to avoid me</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Wie der andere mir ausweichen will</translation>
        </message>
        <message>
            <source>Their left and right, not mine. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Links und rechts aus seiner Sicht, nicht aus meiner. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Have they seen me?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Hat er mich gesehen?</translation>
        </message>
        <message>
            <source>Which way have they turned?</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Wohin ist er abgebogen?</translation>
        </message>
        <message>
            <source>Bears left or right for a step or two.</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Hält sich ein, zwei Schritte lang links oder rechts.</translation>
        </message>
        <message>
            <source>Steering clear of {other}</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Weicht {other} aus</translation>
        </message>
        <message>
            <source>Stops for a moment.</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Bleibt kurz stehen.</translation>
        </message>
        <message>
            <source>Letting {other} pass</source>
            <extracomment>library/avoidance.trp</extracomment>
            <translation>Lässt {other} vorbei</translation>
        </message>
        <message>
            <source>Goes up to something and puts out a hand to it, so high above the ground. Stoops or stretches if need be.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht zu etwas hin und streckt in dieser Höhe über dem Boden die Hand danach aus. Bückt oder streckt sich, wenn nötig.</translation>
        </message>
        <message>
            <source>Reaching for {target}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Greift nach {target}</translation>
        </message>
        <message>
            <source>Puts the right hand out to a spot, at a height.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Streckt die rechte Hand in einer bestimmten Höhe zu einem Punkt aus.</translation>
        </message>
        <message>
            <source>Like PickUp, but really bends down, takes a loose prop in both hands and stands up with it.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Wie PickUp, bückt sich aber wirklich, nimmt eine lose Requisite in beide Hände und richtet sich damit auf.</translation>
        </message>
        <message>
            <source>Lifting {item}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hebt {item} hoch</translation>
        </message>
        <message>
            <source>Lifts a prop, takes it somewhere and sets it down. Goes back once for a loose one that was dropped on the way.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hebt eine Requisite hoch, bringt sie irgendwohin und setzt sie ab. Geht einmal zurück, wenn eine lose unterwegs herunterfällt.</translation>
        </message>
        <message>
            <source>Carrying {item} to {target}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Trägt {item} zu {target}</translation>
        </message>
        <message>
            <source>Walks somewhere with a prop. If something interrupts that and the prop is let go, takes it up again first.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht mit einer Requisite irgendwohin. Wird das unterbrochen und die Requisite losgelassen, nimmt die Person sie erst wieder auf.</translation>
        </message>
        <message>
            <source>Bringing {item} to {target}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Bringt {item} zu {target}</translation>
        </message>
        <message>
            <source>Goes to a prop and takes it in both hands, or picks it up if it is not loose.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht zu einer Requisite und nimmt sie in beide Hände, oder hebt sie auf, wenn sie nicht lose ist.</translation>
        </message>
        <message>
            <source>Taking up {item}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Nimmt {item} auf</translation>
        </message>
        <message>
            <source>Bends down, and sets a loose prop that the hands hold on the ground.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Bückt sich und setzt eine lose Requisite aus den Händen auf den Boden.</translation>
        </message>
        <message>
            <source>Setting down {item}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Setzt {item} ab</translation>
        </message>
        <message>
            <source>Steps up to a loose prop, and takes it between both hands.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Tritt an eine lose Requisite heran und nimmt sie zwischen beide Hände.</translation>
        </message>
        <message>
            <source>Holds a loose prop before the waist.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hält eine lose Requisite vor dem Bauch.</translation>
        </message>
        <message>
            <source>Stands up with a loose prop.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Richtet sich mit einer losen Requisite auf.</translation>
        </message>
        <message>
            <source>Lowers what the hands hold to the ground.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Senkt zu Boden, was die Hände halten.</translation>
        </message>
        <message>
            <source>One person brings a prop to another, who takes it out of their hands: HandOver(Parcel, Bob).</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Eine Person bringt einer anderen eine Requisite, die sie ihr aus den Händen nimmt: HandOver(Parcel, Bob).</translation>
        </message>
        <message>
            <source>Handing over {item}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Übergibt {item}</translation>
        </message>
        <message>
            <source>Offers what one carries, until somebody has picked it up.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hält hin, was man trägt, bis jemand es genommen hat.</translation>
        </message>
        <message>
            <source>Holding out {item}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hält {item} hin</translation>
        </message>
        <message>
            <source>Steps up to somebody, and puts out both hands for what they hold.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Tritt an jemanden heran und streckt beide Hände nach dem aus, was dieser hält.</translation>
        </message>
        <message>
            <source>Two people walk somewhere hand in hand: HoldHands(Park, Bob). They part for a gap that is too narrow for both.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Zwei Personen gehen Hand in Hand irgendwohin: HoldHands(Park, Bob). An einer Stelle, die für beide zu eng ist, lassen sie los.</translation>
        </message>
        <message>
            <source>Walking hand in hand to {target}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht Hand in Hand zu {target}</translation>
        </message>
        <message>
            <source>Two people stand side by side and hold hands for a while: HoldHandsWith(Bob).</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Zwei stehen nebeneinander und halten sich eine Weile an der Hand: HoldHandsWith(Bob).</translation>
        </message>
        <message>
            <source>Holding hands</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hält Händchen</translation>
        </message>
        <message>
            <source>Two people hold hands for any length of time: HoldHandsFor(20 s, Bob).</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Zwei halten sich beliebig lange an der Hand: HoldHandsFor(20 s, Bob).</translation>
        </message>
        <message>
            <source>Stands and holds the hand of somebody who comes to one's left side.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Steht und hält die Hand von jemandem, der an die linke Seite kommt.</translation>
        </message>
        <message>
            <source>Holding hands with {other}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hält {other} an der Hand</translation>
        </message>
        <message>
            <source>Goes to the left side of somebody who offers a hand, and holds it for as long as they do.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht an die linke Seite von jemandem, der eine Hand reicht, und hält sie, solange dieser es tut.</translation>
        </message>
        <message>
            <source>Walks somewhere, a little slower than the slower of the two would alone.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht irgendwohin, etwas langsamer, als der Langsamere der beiden allein ginge.</translation>
        </message>
        <message>
            <source>Walking to {target}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht zu {target}</translation>
        </message>
        <message>
            <source>Holds the right hand of somebody who is on one's left.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hält die rechte Hand von jemandem zur Linken.</translation>
        </message>
        <message>
            <source>Holds the left hand of somebody who is on one's right.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hält die linke Hand von jemandem zur Rechten.</translation>
        </message>
        <message>
            <source>A direction that is turned from the first towards the second, by 70 degrees at most. It leads round things.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Eine Richtung, die von der ersten um höchstens 70 Grad zur zweiten hin gedreht ist. Sie führt um Dinge herum.</translation>
        </message>
        <message>
            <source>Gets to somebody's left side, and stays there.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht an die linke Seite von jemandem und bleibt dort.</translation>
        </message>
        <message>
            <source>Two people go up to each other and embrace: Hug(Bob).</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Zwei Personen gehen aufeinander zu und umarmen sich: Hug(Bob).</translation>
        </message>
        <message>
            <source>Hugging</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Umarmt jemanden</translation>
        </message>
        <message>
            <source>A hug of any length: HugFor(10 s, Bob).</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Eine Umarmung von beliebiger Dauer: HugFor(10 s, Bob).</translation>
        </message>
        <message>
            <source>One person's part in a hug.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Der Part einer Person bei einer Umarmung.</translation>
        </message>
        <message>
            <source>Hugging {other}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Umarmt {other}</translation>
        </message>
        <message>
            <source>Steps up to somebody with open arms.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht mit offenen Armen auf jemanden zu.</translation>
        </message>
        <message>
            <source>Holds somebody close, with one arm high and one low, and rocks a little.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Drückt jemanden an sich, einen Arm oben und einen unten, und wiegt sich leicht.</translation>
        </message>
        <message>
            <source>Takes the arms from round somebody, and steps back.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Löst die Umarmung und tritt zurück.</translation>
        </message>
        <message>
            <source>Somebody whose kicks follow three adverbs, which motors can note.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Jemand, dessen Schüsse drei Adverbien folgen, die Motoren vorgeben können.</translation>
        </message>
        <message>
            <source>Gets behind a loose prop and kicks it, as kick_aim, kick_speed and kick_rise then say.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Stellt sich hinter eine lose Requisite und schießt sie so, wie kick_aim, kick_speed und kick_rise es dann vorgeben.</translation>
        </message>
        <message>
            <source>Kicking {ball}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Schießt {ball}</translation>
        </message>
        <message>
            <source>Gets behind a loose prop, and kicks it towards a target.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Stellt sich hinter eine lose Requisite und schießt sie auf ein Ziel.</translation>
        </message>
        <message>
            <source>Kicking {ball} to {target}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Schießt {ball} zu {target}</translation>
        </message>
        <message>
            <source>Kicks a loose prop that is already within reach.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Schießt eine lose Requisite, die schon in Reichweite ist.</translation>
        </message>
        <message>
            <source>Swinging at {ball}</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Tritt nach {ball}</translation>
        </message>
        <message>
            <source>Somebody is close behind a ball, as seen from the target.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Jemand steht, vom Ziel aus gesehen, dicht hinter einem Ball.</translation>
        </message>
        <message>
            <source>Goes round a ball to the spot from which to kick it.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht um einen Ball herum zu der Stelle, von der aus geschossen wird.</translation>
        </message>
        <message>
            <source>The backswing of a kick.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Das Ausholen zum Schuss.</translation>
        </message>
        <message>
            <source>Swings the right foot through a ball, which leaves for the target.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Schwingt den rechten Fuß gegen einen Ball, der dann zum Ziel fliegt.</translation>
        </message>
        <message>
            <source>Bends the knees, and jumps on the spot.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Geht in die Knie und springt auf der Stelle.</translation>
        </message>
        <message>
            <source>Jumping</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Springt</translation>
        </message>
        <message>
            <source>Gets ready to jump.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Holt zum Sprung aus.</translation>
        </message>
        <message>
            <source>Leaves the ground, and throws up the arms.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Hebt vom Boden ab und wirft die Arme hoch.</translation>
        </message>
        <message>
            <source>Reels a few steps onwards.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Taumelt ein paar Schritte weiter.</translation>
        </message>
        <message>
            <source>Staggering</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Taumelt</translation>
        </message>
        <message>
            <source>Sways on weak knees, with a hand to the brow and the other out for balance.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Schwankt mit weichen Knien, eine Hand an der Stirn, die andere zum Ausgleich ausgestreckt.</translation>
        </message>
        <message>
            <source>Trips, falls forwards, lies there for a time and gets up.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Stolpert, fällt nach vorn, bleibt eine Weile liegen und steht auf.</translation>
        </message>
        <message>
            <source>Falling down</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Fällt hin</translation>
        </message>
        <message>
            <source>Pitches forwards and lies still.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Kippt nach vorn und bleibt liegen.</translation>
        </message>
        <message>
            <source>The knees give way, and the body sinks backwards and lies still.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Die Knie geben nach, und der Körper sinkt nach hinten und bleibt liegen.</translation>
        </message>
        <message>
            <source>Gets up from the ground, in stages. A body that nothing keeps limp does so anyway: this waits for it.</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Steht nach und nach vom Boden auf. Ein Körper, den nichts schlaff hält, tut das ohnehin; dies wartet darauf.</translation>
        </message>
        <message>
            <source>Getting up</source>
            <extracomment>library/bodies.trp</extracomment>
            <translation>Steht auf</translation>
        </message>
        <message>
            <source>A pedestrian with a character. Each side of it is a number from 0 to 1.</source>
            <extracomment>library/character.trp</extracomment>
            <translation>Ein Fußgänger mit Charakter. Jeder Wesenszug ist eine Zahl von 0 bis 1.</translation>
        </message>
        <message>
            <source>Who knows whom. Declare it again in a scenario, with 'holds for', to make friends.</source>
            <extracomment>library/character.trp</extracomment>
            <translation>Wer wen kennt. Im Szenario mit „holds for“ neu deklariert, stiftet es Freundschaften.</translation>
        </message>
        <message>
            <source>The point so far from somebody, in a direction so far to the left of their heading.</source>
            <extracomment>library/character.trp</extracomment>
            <translation>Der Punkt in diesem Abstand von jemandem, um diesen Winkel links von dessen Richtung.</translation>
        </message>
        <message>
            <source>Walks on, so far to the left of the present heading. Give it a time: Veer(-20 deg) for 1 s.</source>
            <extracomment>library/character.trp</extracomment>
            <translation>Geht um diesen Winkel nach links versetzt weiter. Braucht eine Dauer: Veer(-20 deg) for 1 s.</translation>
        </message>
        <message>
            <source>Walking on</source>
            <extracomment>library/character.trp</extracomment>
            <translation>Geht weiter</translation>
        </message>
        <message>
            <source>Somebody could take a few straight steps so far to the left of their heading.</source>
            <extracomment>library/character.trp</extracomment>
            <translation>Jemand könnte um diesen Winkel links von seiner Richtung ein paar Schritte geradeaus gehen.</translation>
        </message>
        <message>
            <source>The distance covered.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Die zurückgelegte Strecke.</translation>
        </message>
        <message>
            <source>Grows with the square of the pace.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Wächst mit dem Quadrat des Tempos.</translation>
        </message>
        <message>
            <source>Being near a fire.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Einem Feuer nah sein.</translation>
        </message>
        <message>
            <source>Missing the sight of a fire.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Den Anblick eines Feuers verpassen.</translation>
        </message>
        <message>
            <source>Being away from one's stand, or out of sight of it.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Vom eigenen Stand weg sein oder ihn nicht sehen.</translation>
        </message>
        <message>
            <source>Money lost to a thief.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>An einen Dieb verlorenes Geld.</translation>
        </message>
        <message>
            <source>Being seen to steal, or being caught.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Beim Stehlen gesehen oder gefasst werden.</translation>
        </message>
        <message>
            <source>From 0, out of range of every fire, up to 1 for each one that is right there.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Von 0 außer Reichweite aller Feuer bis zu 1 für jedes, das direkt daneben brennt.</translation>
        </message>
        <message>
            <source>A vehicle is burning within that range.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>In diesem Umkreis brennt ein Fahrzeug.</translation>
        </message>
        <message>
            <source>Like GoTo, as fast as one can.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Wie GoTo, so schnell es geht.</translation>
        </message>
        <message>
            <source>Running to {target}</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Rennt zu {target}</translation>
        </message>
        <message>
            <source>An individual who can be cautious or daring.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Ein Individuum, das vorsichtig oder wagemutig sein kann.</translation>
        </message>
        <message>
            <source>Finds danger ten times as costly as others do.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Findet Gefahr zehnmal so kostspielig wie andere.</translation>
        </message>
        <message>
            <source>Minds danger only close by.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Scheut Gefahr nur aus der Nähe.</translation>
        </message>
        <message>
            <source>Wants to be as near to a fire as the heat allows.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Will so nah an ein Feuer, wie die Hitze es zulässt.</translation>
        </message>
        <message>
            <source>Drives too fast, and keeps the other rules only until a story needs a collision.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Fährt zu schnell und hält die übrigen Regeln nur ein, bis eine Geschichte einen Zusammenstoß braucht.</translation>
        </message>
        <message>
            <source>Has somewhere to get to, and lingers there.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Hat ein Ziel und verweilt dort.</translation>
        </message>
        <message>
            <source>Walks to the place that the traveller is bound for, with as little effort as may be.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Geht mit möglichst wenig Mühe zum Ziel des Reisenden.</translation>
        </message>
        <message>
            <source>Goes wherever a vehicle burns, road or no road.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Fährt überallhin, wo ein Fahrzeug brennt, ob mit oder ohne Straße.</translation>
        </message>
        <message>
            <source>Heeds neither kerbs nor lights, and knows what fire can do.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Achtet weder auf Bordsteine noch auf Ampeln und weiß, was Feuer anrichtet.</translation>
        </message>
        <message>
            <source>One burst of the hose.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Ein Stoß aus dem Schlauch.</translation>
        </message>
        <message>
            <source>Hosing down {car}</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Löscht {car}</translation>
        </message>
        <message>
            <source>They all want the same, and so share the fires out among them.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Alle wollen dasselbe und teilen die Brände deshalb unter sich auf.</translation>
        </message>
        <message>
            <source>A hot dog cart with money in its till, and a vendor who keeps it.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Ein Hotdog-Wagen mit Geld in der Kasse und einem Verkäufer, der ihn hütet.</translation>
        </message>
        <message>
            <source>Where a thief is safe.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Wo ein Dieb sicher ist.</translation>
        </message>
        <message>
            <source>Sells hot dogs, and guards the takings.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Verkauft Hotdogs und bewacht die Einnahmen.</translation>
        </message>
        <message>
            <source>Belongs behind the stand, and hates to lose sight of the takings.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Gehört hinter den Stand und lässt die Einnahmen ungern aus den Augen.</translation>
        </message>
        <message>
            <source>Wants money, and to get away with it.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Will Geld und damit davonkommen.</translation>
        </message>
        <message>
            <source>Dreads stealing under a vendor's nose.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Scheut sich, vor den Augen eines Verkäufers zu stehlen.</translation>
        </message>
        <message>
            <source>Goes up to a stand and empties its till.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Geht zu einem Stand und leert die Kasse.</translation>
        </message>
        <message>
            <source>Stealing from {stand}</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Bestiehlt {stand}</translation>
        </message>
        <message>
            <source>Runs to a hideout with the loot.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Rennt mit der Beute in ein Versteck.</translation>
        </message>
        <message>
            <source>Making off to {hideout}</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Flieht zu {hideout}</translation>
        </message>
        <message>
            <source>Runs after a thief who has loot, and catches them.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Rennt einem Dieb mit Beute nach und fasst ihn.</translation>
        </message>
        <message>
            <source>Going after {thief}</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Verfolgt {thief}</translation>
        </message>
        <message>
            <source>Plans to steal and get away, with as little risk as may be.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Plant, mit möglichst wenig Risiko zu stehlen und zu entkommen.</translation>
        </message>
        <message>
            <source>Holds on to a thief who has been caught.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Hält einen gefassten Dieb fest.</translation>
        </message>
        <message>
            <source>Holding {thief}</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Hält {thief} fest</translation>
        </message>
        <message>
            <source>Stands with both hands up.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Steht mit erhobenen Händen da.</translation>
        </message>
        <message>
            <source>Giving up</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Gibt auf</translation>
        </message>
        <message>
            <source>A thief who is caught gives up.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Ein gefasster Dieb gibt auf.</translation>
        </message>
        <message>
            <source>A vendor takes hold of a caught thief nearby.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Ein Verkäufer packt einen gefassten Dieb in seiner Nähe.</translation>
        </message>
        <message>
            <source>A thief who has got away leaves the stage.</source>
            <extracomment>library/city.trp</extracomment>
            <translation>Ein entkommener Dieb verlässt die Bühne.</translation>
        </message>
        <message>
            <source>A whole line of the console: who is addressed, and what they are to do.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Eine ganze Zeile der Konsole: wer angesprochen wird und was zu tun ist.</translation>
        </message>
        <message>
            <source>Whom a command is for.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Für wen ein Befehl gilt.</translation>
        </message>
        <message>
            <source>What may end a command to two.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Womit ein Befehl an zwei enden kann.</translation>
        </message>
        <message>
            <source>Commands, one after another.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, einer nach dem anderen.</translation>
        </message>
        <message>
            <source>Makes the actor give up what it was doing, and not go back to it.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Lässt den Akteur aufgeben, was er gerade tat, ohne dazu zurückzukehren.</translation>
        </message>
        <message>
            <source>What may come before any name in a command.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Was in einem Befehl vor jedem Namen stehen darf.</translation>
        </message>
        <message>
            <source>What stands for whoever or whatever a command named last.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Was für die Person oder Sache steht, die ein Befehl zuletzt genannt hat.</translation>
        </message>
        <message>
            <source>What may come between the name of an action and what it is done with.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Was zwischen dem Namen einer Aktion und ihrem Gegenstand stehen darf.</translation>
        </message>
        <message>
            <source>For how long an action is done.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Wie lange eine Aktion ausgeführt wird.</translation>
        </message>
        <message>
            <source>A number in words.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Eine Zahl in Worten.</translation>
        </message>
        <message>
            <source>The ways to say that somebody is to walk somewhere.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Die Arten zu sagen, dass jemand irgendwohin gehen soll.</translation>
        </message>
        <message>
            <source>Commands to walk or run somewhere.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, irgendwohin zu gehen oder zu rennen.</translation>
        </message>
        <message>
            <source>Commands to stay with somebody.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, bei jemandem zu bleiben.</translation>
        </message>
        <message>
            <source>Commands to go off the stage.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, die Bühne zu verlassen.</translation>
        </message>
        <message>
            <source>Commands to stand still for a time.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, eine Weile stillzustehen.</translation>
        </message>
        <message>
            <source>Commands to give up whatever one is doing.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, das aufzugeben, was man gerade tut.</translation>
        </message>
        <message>
            <source>Commands to face somebody or something.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, sich jemandem oder etwas zuzuwenden.</translation>
        </message>
        <message>
            <source>Commands to speak.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, etwas zu sagen.</translation>
        </message>
        <message>
            <source>Commands to greet somebody.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, jemanden zu grüßen.</translation>
        </message>
        <message>
            <source>Commands to keep hold of somebody.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, jemanden festzuhalten.</translation>
        </message>
        <message>
            <source>Commands to do something with a prop.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle, etwas mit einer Requisite zu tun.</translation>
        </message>
        <message>
            <source>Commands to sit, to jump, to fall, and to get up again.</source>
            <extracomment>library/commands.trp</extracomment>
            <translation>Befehle zum Hinsetzen, Springen, Hinfallen und Wiederaufstehen.</translation>
        </message>
        <message>
            <source>Anything on stage.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Alles, was auf der Bühne ist.</translation>
        </message>
        <message>
            <source>A named area.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Eine benannte Fläche.</translation>
        </message>
        <message>
            <source>A place by which people leave the stage.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Ein Ort, über den Personen die Bühne verlassen.</translation>
        </message>
        <message>
            <source>A drawn line for a vehicle, a queue or a column to follow.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Eine gezeichnete Linie, der ein Fahrzeug, eine Schlange oder eine Kolonne folgt.</translation>
        </message>
        <message>
            <source>A way for traffic, with lanes and sidewalks.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Ein Verkehrsweg mit Fahrspuren und Gehwegen.</translation>
        </message>
        <message>
            <source>A storey. A point on it is written (3, 4, Upstairs).</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Ein Geschoss. Ein Punkt darauf wird (3, 4, Upstairs) geschrieben.</translation>
        </message>
        <message>
            <source>An opening in a wall. People wait at a closed one, or go another way.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Eine Öffnung in einer Wand. Ist sie geschlossen, wartet man oder nimmt einen anderen Weg.</translation>
        </message>
        <message>
            <source>An object on stage.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Ein Gegenstand auf der Bühne.</translation>
        </message>
        <message>
            <source>Serves one person at a time, at its front. The rest queue.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Bedient an der Vorderseite eine Person nach der anderen. Die übrigen stehen an.</translation>
        </message>
        <message>
            <source>Anybody who does things. One who is not a Person has no body, like an alarm or the weather.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Jeder, der etwas tut. Wer keine Person ist, hat keinen Körper, etwa ein Alarm oder das Wetter.</translation>
        </message>
        <message>
            <source>An actor who walks. As a group, it is everybody.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Ein Akteur, der zu Fuß geht. Als Gruppe sind damit alle gemeint.</translation>
        </message>
        <message>
            <source>An actor that drives on roads, or follows a path.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Ein Akteur, der auf Straßen fährt oder einem Weg folgt.</translation>
        </message>
        <message>
            <source>Works the traffic lights of the nearest junction or crossing.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Schaltet die Ampeln der nächsten Kreuzung oder des nächsten Übergangs.</translation>
        </message>
        <message>
            <source>Does not run into the vehicle ahead.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Fährt nicht auf das Fahrzeug davor auf.</translation>
        </message>
        <message>
            <source>Respects the right of way, and keeps junctions clear.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Achtet die Vorfahrt und hält Kreuzungen frei.</translation>
        </message>
        <message>
            <source>Stops at a red light.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Hält bei Rot.</translation>
        </message>
        <message>
            <source>Stops for anybody in the road, and at zebra crossings.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Hält für jeden auf der Fahrbahn und an Zebrastreifen.</translation>
        </message>
        <message>
            <source>Keeps to the speed limit.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Hält das Tempolimit ein.</translation>
        </message>
        <message>
            <source>Walks to a point, an actor or a prop, or into a place. Of several places, to the nearest on foot.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Geht zu einem Punkt, einem Akteur, einer Requisite oder in einen Ort. Bei mehreren Orten zu dem, der zu Fuß am nächsten ist.</translation>
        </message>
        <message>
            <source>Stands still.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Steht still.</translation>
        </message>
        <message>
            <source>Waiting</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Wartet</translation>
        </message>
        <message>
            <source>Walks to an exit and leaves the stage, as in an evacuation after an alarm. Of several exits, takes the nearest on foot.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Geht zu einem Ausgang und verlässt die Bühne, wie bei einer Räumung nach einem Alarm. Nimmt von mehreren Ausgängen den zu Fuß nächsten.</translation>
        </message>
        <message>
            <source>Leaving by {way}</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Abgang über {way}</translation>
        </message>
        <message>
            <source>Walks somewhere, and stays there until a time.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Geht irgendwohin und bleibt bis zu einer Uhrzeit dort.</translation>
        </message>
        <message>
            <source>Getting to {target} in time</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Geht rechtzeitig zu {target}</translation>
        </message>
        <message>
            <source>What a plan has somebody do who is best off staying where they are.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Was ein Plan jemanden tun lässt, der am besten bleibt, wo er ist.</translation>
        </message>
        <message>
            <source>Staying put</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Bleibt an Ort und Stelle</translation>
        </message>
        <message>
            <source>Stops where its path or the roads come nearest to the target. Given its own path, goes to the end of that.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Hält dort, wo sein Weg oder die Straßen dem Ziel am nächsten kommen. Ist das Ziel der eigene Weg, fährt es bis zu dessen Ende.</translation>
        </message>
        <message>
            <source>Driving to {target}</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Fährt zu {target}</translation>
        </message>
        <message>
            <source>Drives off the stage, by the loose end of a road that is nearest to `way` or else by any.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Fährt von der Bühne, über das offene Straßenende, das „way“ am nächsten liegt, sonst über irgendeines.</translation>
        </message>
        <message>
            <source>Driving through</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Fährt durch</translation>
        </message>
        <message>
            <source>Gets to a spot in a lane at a time, heedless of lights, the right of way and the other vehicle.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Erreicht zu einer Zeit eine Stelle der Fahrspur, ohne Rücksicht auf Ampeln, Vorfahrt und das andere Fahrzeug.</translation>
        </message>
        <message>
            <source>On a collision course with {other}</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Auf Kollisionskurs mit {other}</translation>
        </message>
        <message>
            <source>Walks to the nearest door or side of a vehicle or a prop, and gets on.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Geht zur nächsten Tür oder Seite eines Fahrzeugs oder einer Requisite und steigt ein.</translation>
        </message>
        <message>
            <source>Boarding {mover}</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Steigt in {mover} ein</translation>
        </message>
        <message>
            <source>Gets off as soon as the carrier stands and there is room at a door.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Steigt aus, sobald das Gefährt steht und an einer Tür Platz ist.</translation>
        </message>
        <message>
            <source>Getting off</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Steigt aus</translation>
        </message>
        <message>
            <source>Walks to a portable prop and carries it from then on.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Geht zu einer tragbaren Requisite und trägt sie von da an.</translation>
        </message>
        <message>
            <source>Picking up {item}</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Hebt {item} auf</translation>
        </message>
        <message>
            <source>Puts down whatever is being carried.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Stellt ab, was gerade getragen wird.</translation>
        </message>
        <message>
            <source>Putting something down</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Stellt etwas ab</translation>
        </message>
        <message>
            <source>Puts whatever is being carried down to one side, to have the hands free.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Stellt das Getragene zur Seite, um die Hände frei zu haben.</translation>
        </message>
        <message>
            <source>Putting something aside</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Stellt etwas beiseite</translation>
        </message>
        <message>
            <source>Somebody carries something in front of them, which takes both hands.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Jemand trägt etwas vor sich, wofür es beide Hände braucht.</translation>
        </message>
        <message>
            <source>Wheels a portable prop somewhere, with whoever is on it.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Schiebt eine bewegliche Requisite irgendwohin, samt allen darauf.</translation>
        </message>
        <message>
            <source>Pushing {load} to {target}</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Schiebt {load} zu {target}</translation>
        </message>
        <message>
            <source>Queues at whichever of the points looks quickest, and is served.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Stellt sich an, wo es am schnellsten zu gehen scheint, und wird bedient.</translation>
        </message>
        <message>
            <source>Queueing for {points}</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Steht bei {points} an</translation>
        </message>
        <message>
            <source>Queues at whichever of the gates looks quickest, and goes through it from the front.</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Stellt sich an der Sperre an, die am schnellsten scheint, und geht von vorn hindurch.</translation>
        </message>
        <message>
            <source>Passing {gates}</source>
            <extracomment>library/core.trp</extracomment>
            <translation>Passiert {gates}</translation>
        </message>
        <message>
            <source>A place indoors, which gets dirty with use.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Ein Ort im Haus, der durch Benutzung schmutzig wird.</translation>
        </message>
        <message>
            <source>A room with desks.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Ein Raum mit Schreibtischen.</translation>
        </message>
        <message>
            <source>A room with rows of chairs.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Ein Raum mit Stuhlreihen.</translation>
        </message>
        <message>
            <source>Somebody who spends the day in a building, and so has to eat, drink and rest there.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Jemand, der den Tag in einem Gebäude verbringt und dort also essen, trinken und ruhen muss.</translation>
        </message>
        <message>
            <source>Knows whether a door is open, or a machine works, only from seeing it or being told.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Weiß nur vom Sehen oder Hören, ob eine Tür offen ist oder ein Gerät funktioniert.</translation>
        </message>
        <message>
            <source>A meal if there is time for one, and otherwise a snack.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Eine Mahlzeit, wenn die Zeit reicht, sonst ein Snack.</translation>
        </message>
        <message>
            <source>Met at any water cooler that works.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Wird an jedem Wasserspender gestillt, der funktioniert.</translation>
        </message>
        <message>
            <source>Met in any restroom.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Lässt sich in jedem Toilettenraum erledigen.</translation>
        </message>
        <message>
            <source>Walks to a seat and sits down. Whoever sits gets up again by themselves, in order to walk.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Geht zu einem Sitz und setzt sich. Wer sitzt, steht zum Gehen von selbst wieder auf.</translation>
        </message>
        <message>
            <source>Sitting down</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Setzt sich</translation>
        </message>
        <message>
            <source>Takes the nearest free chair in a place, if there is one.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Nimmt den nächsten freien Stuhl an einem Ort, falls es einen gibt.</translation>
        </message>
        <message>
            <source>Finding a seat in {room}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Sucht einen Platz in {room}</translation>
        </message>
        <message>
            <source>Sits on a free chair in a place, or waits for one. Actions that are done sitting down are kinds of this.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Sitzt an einem Ort auf einem freien Stuhl oder wartet auf einen. Aktionen im Sitzen sind Arten hiervon.</translation>
        </message>
        <message>
            <source>Sitting in {room}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Sitzt in {room}</translation>
        </message>
        <message>
            <source>Sits through a lecture or a meeting. Give it in a schedule, or with a time: Attend(Hall) for 1 h.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Sitzt in einer Vorlesung oder Besprechung. Gehört in einen Zeitplan oder braucht eine Dauer: Attend(Hall) for 1 h.</translation>
        </message>
        <message>
            <source>Attending in {room}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Nimmt in {room} teil</translation>
        </message>
        <message>
            <source>Types, reads and telephones at a desk, for as long as it is given: WorkInOffice(Office1) for 2 h.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Tippt, liest und telefoniert für die angegebene Dauer am Schreibtisch: WorkInOffice(Office1) for 2 h.</translation>
        </message>
        <message>
            <source>Working in {room}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Arbeitet in {room}</translation>
        </message>
        <message>
            <source>Keeps still, and pays attention.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Hält still und passt auf.</translation>
        </message>
        <message>
            <source>Listening</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Hört zu</translation>
        </message>
        <message>
            <source>Works at a keyboard.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Arbeitet an einer Tastatur.</translation>
        </message>
        <message>
            <source>Typing</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Tippt</translation>
        </message>
        <message>
            <source>Reads what it holds.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Liest, was er in der Hand hält.</translation>
        </message>
        <message>
            <source>Reading</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Liest</translation>
        </message>
        <message>
            <source>Talks on the phone.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Spricht am Telefon.</translation>
        </message>
        <message>
            <source>On the phone</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Telefoniert</translation>
        </message>
        <message>
            <source>Talks to whoever is there.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Spricht zu den Anwesenden.</translation>
        </message>
        <message>
            <source>Speaking</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Spricht</translation>
        </message>
        <message>
            <source>Speaks from the lectern in a room. Give it in a schedule, or with a time.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Spricht vom Pult eines Raums. Gehört in einen Zeitplan oder braucht eine Dauer.</translation>
        </message>
        <message>
            <source>Teaching in {room}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Unterrichtet in {room}</translation>
        </message>
        <message>
            <source>Points at what is ahead.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Zeigt nach vorn.</translation>
        </message>
        <message>
            <source>Pointing something out</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Zeigt auf etwas</translation>
        </message>
        <message>
            <source>A counter at which meals are served.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Eine Theke, an der Essen ausgegeben wird.</translation>
        </message>
        <message>
            <source>A room with lavatories.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Ein Raum mit Toiletten.</translation>
        </message>
        <message>
            <source>Something that people help themselves to, and that can break down.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Etwas zur Selbstbedienung, das kaputtgehen kann.</translation>
        </message>
        <message>
            <source>Sells snacks.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Verkauft Snacks.</translation>
        </message>
        <message>
            <source>Gives cups of water.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Gibt Wasser in Bechern aus.</translation>
        </message>
        <message>
            <source>Queues at a machine and works it. This fails if the machine turns out to be broken.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Steht an einem Gerät an und bedient es. Das scheitert, wenn es sich als defekt erweist.</translation>
        </message>
        <message>
            <source>Using {machine}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Benutzt {machine}</translation>
        </message>
        <message>
            <source>Queues for a meal and eats it, at a table if there is a free one nearby.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Steht für eine Mahlzeit an und isst sie, am Tisch, wenn in der Nähe einer frei ist.</translation>
        </message>
        <message>
            <source>Eating at {food}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Isst bei {food}</translation>
        </message>
        <message>
            <source>Eats at the nearest free table.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Isst am nächsten freien Tisch.</translation>
        </message>
        <message>
            <source>Having a meal</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Isst eine Mahlzeit</translation>
        </message>
        <message>
            <source>Buys something from a machine, and eats it standing.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Kauft etwas am Automaten und isst es im Stehen.</translation>
        </message>
        <message>
            <source>Having a snack</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Isst einen Snack</translation>
        </message>
        <message>
            <source>Fetches a cup of water, and drinks it.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Holt einen Becher Wasser und trinkt ihn.</translation>
        </message>
        <message>
            <source>Having a drink</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Trinkt etwas</translation>
        </message>
        <message>
            <source>Eats what it holds.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Isst, was er in der Hand hält.</translation>
        </message>
        <message>
            <source>Eating</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Isst</translation>
        </message>
        <message>
            <source>Drinks what it holds.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Trinkt, was er in der Hand hält.</translation>
        </message>
        <message>
            <source>Drinking</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Trinkt</translation>
        </message>
        <message>
            <source>Makes room for the next in line.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Macht dem Nächsten in der Schlange Platz.</translation>
        </message>
        <message>
            <source>Stepping aside</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Tritt zur Seite</translation>
        </message>
        <message>
            <source>Goes to a restroom, and waits there for a free lavatory.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Geht in einen Toilettenraum und wartet dort auf eine freie Kabine.</translation>
        </message>
        <message>
            <source>Going to {room}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Geht zu {room}</translation>
        </message>
        <message>
            <source>Uses a lavatory in the room, and leaves it free.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Benutzt eine Toilette im Raum und gibt sie wieder frei.</translation>
        </message>
        <message>
            <source>In the lavatory</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Auf der Toilette</translation>
        </message>
        <message>
            <source>Mops a few patches of a room, which is then clean. Only one cleans a room at a time.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Wischt einige Stellen eines Raums, der danach sauber ist. In einem Raum putzt immer nur einer.</translation>
        </message>
        <message>
            <source>Cleaning {room}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Putzt {room}</translation>
        </message>
        <message>
            <source>Cleans the floor where it stands.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Wischt den Boden, wo er steht.</translation>
        </message>
        <message>
            <source>Mopping</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Wischt</translation>
        </message>
        <message>
            <source>Gets a machine working again.</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Bringt ein Gerät wieder in Gang.</translation>
        </message>
        <message>
            <source>Repairing {machine}</source>
            <extracomment>library/daily.trp</extracomment>
            <translation>Repariert {machine}</translation>
        </message>
        <message>
            <source>The alarm sounds.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Der Alarm ertönt.</translation>
        </message>
        <message>
            <source>Holds back the library's own alarm, with a warning. The scenario's cue of that name takes its place.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Hält den Alarm der Bibliothek mit einer Warnung zurück. Das gleichnamige Stichwort des Szenarios tritt an seine Stelle.</translation>
        </message>
        <message>
            <source>The last person has left the building.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Die letzte Person hat das Gebäude verlassen.</translation>
        </message>
        <message>
            <source>For the scenario's 'ends once': everybody has been out for a moment, or the time allowed is up.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Für „ends once“ im Szenario: Alle sind seit einem Moment draußen, oder die erlaubte Zeit ist um.</translation>
        </message>
        <message>
            <source>How long somebody who sits takes to set off, on average, if nobody sets an example.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wie lange jemand, der sitzt, im Mittel bis zum Aufbruch braucht, wenn niemand mit Beispiel vorangeht.</translation>
        </message>
        <message>
            <source>The standard deviation of the reaction time. Most are quicker than the average, and a few are far slower.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Die Standardabweichung der Reaktionszeit. Die meisten sind schneller als der Durchschnitt, einige wenige weit langsamer.</translation>
        </message>
        <message>
            <source>Whether people stop hesitating once most of those around them are leaving.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Ob Personen aufhören zu zögern, sobald die meisten um sie herum gehen.</translation>
        </message>
        <message>
            <source>The mean speed of those with reduced mobility.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Die mittlere Geschwindigkeit von Personen mit eingeschränkter Mobilität.</translation>
        </message>
        <message>
            <source>The chance that a passer-by takes somebody down who waits for help.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Die Chance, dass jemand im Vorbeigehen eine Person hinunterbringt, die auf Hilfe wartet.</translation>
        </message>
        <message>
            <source>How long it takes to make an evacuation chair ready to go.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wie lange es dauert, einen Evakuierungsstuhl fahrbereit zu machen.</translation>
        </message>
        <message>
            <source>The speed of an evacuation chair on the level.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Die Geschwindigkeit eines Evakuierungsstuhls in der Ebene.</translation>
        </message>
        <message>
            <source>How long to wait for somebody who does not get out.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wie lange auf jemanden gewartet wird, der nicht hinausgelangt.</translation>
        </message>
        <message>
            <source>What a person's reaction time is multiplied by. Declare it again to tell more situations apart.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Der Faktor für die Reaktionszeit einer Person. Deklarieren Sie ihn neu, um mehr Situationen zu unterscheiden.</translation>
        </message>
        <message>
            <source>A floor or a wing of the building, with its stairs. One warden sweeps it.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Ein Geschoss oder Flügel des Gebäudes samt Treppen. Ein Räumungshelfer kontrolliert diesen Bereich.</translation>
        </message>
        <message>
            <source>Safe ground outside the exits. People make for the nearest part of it.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Sicherer Bereich vor den Ausgängen. Personen streben zu seinem nächstgelegenen Teil.</translation>
        </message>
        <message>
            <source>Where people gather once they are out. Without one, they leave the stage.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Der Sammelplatz für alle, die draußen sind. Ohne ihn verlassen sie die Bühne.</translation>
        </message>
        <message>
            <source>Where the alarm cannot be heard. Draw it over a room that has no sounder.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wo der Alarm nicht zu hören ist. Zeichnen Sie dies über einen Raum ohne Signalgeber.</translation>
        </message>
        <message>
            <source>Wherever an escape can end.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Überall, wo eine Flucht enden kann.</translation>
        </message>
        <message>
            <source>A chair on tracks, in which one person takes another down the stairs. Stand it near them, outside their door.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Ein Stuhl mit Gleitraupen, in dem eine Person eine andere die Treppe hinunterbringt. Stellen Sie ihn in deren Nähe, vor ihre Tür.</translation>
        </message>
        <message>
            <source>Walks slowly, and takes the stairs without help.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Geht langsam und nimmt die Treppe ohne Hilfe.</translation>
        </message>
        <message>
            <source>Walks slowly, and in an evacuation cannot take the stairs: sits in an evacuation chair, and waits for help.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Geht langsam und kann bei einer Räumung die Treppe nicht nehmen: setzt sich in einen Evakuierungsstuhl und wartet auf Hilfe.</translation>
        </message>
        <message>
            <source>Does not hear the alarm while sitting, and has to be told from close by.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Hört im Sitzen den Alarm nicht und muss aus der Nähe gewarnt werden.</translation>
        </message>
        <message>
            <source>Sweeps a floor or a wing before leaving, and takes down whoever still waits in an evacuation chair.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Kontrolliert vor dem Gehen ein Geschoss oder einen Flügel und bringt hinunter, wer noch in einem Evakuierungsstuhl wartet.</translation>
        </message>
        <message>
            <source>Everybody who has the trait Warden.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Alle mit der Eigenschaft Warden.</translation>
        </message>
        <message>
            <source>Knows that a door is shut only from seeing it or being told.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Weiß von einer geschlossenen Tür nur durch eigenes Sehen oder von anderen.</translation>
        </message>
        <message>
            <source>Takes no short cut through the building on the way to the assembly point.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Nimmt auf dem Weg zum Sammelplatz keine Abkürzung durch das Gebäude.</translation>
        </message>
        <message>
            <source>Somebody has headphones on just now.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Jemand trägt gerade Kopfhörer.</translation>
        </message>
        <message>
            <source>Somebody would hear the alarm where they are.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Jemand würde den Alarm am eigenen Standort hören.</translation>
        </message>
        <message>
            <source>Somebody has heard the alarm or been told of it.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Jemand hat den Alarm gehört oder davon erfahren.</translation>
        </message>
        <message>
            <source>Somebody could take an evacuation chair down the stairs.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Jemand könnte einen Evakuierungsstuhl die Treppe hinunterbringen.</translation>
        </message>
        <message>
            <source>More than half of those within 4 m are on their way out.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Mehr als die Hälfte der Personen im Umkreis von 4 m ist auf dem Weg hinaus.</translation>
        </message>
        <message>
            <source>Drops everything when the alarm sounds.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Lässt alles stehen und liegen, wenn der Alarm ertönt.</translation>
        </message>
        <message>
            <source>For whoever arrives later, comes out of a room without a sounder or takes off their headphones.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Für alle, die später ankommen, aus einem Raum ohne Signalgeber treten oder die Kopfhörer abnehmen.</translation>
        </message>
        <message>
            <source>Only shows why somebody stays in their seat. An appointment or an urgent need still gets them up.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Zeigt nur, warum jemand sitzen bleibt. Für einen Termin oder ein dringendes Bedürfnis steht die Person dennoch auf.</translation>
        </message>
        <message>
            <source>Tells anybody on the way who has not noticed.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Warnt unterwegs alle, die nichts bemerkt haben.</translation>
        </message>
        <message>
            <source>Being told to one's face is more convincing than a bell.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Direkt angesprochen zu werden überzeugt mehr als eine Klingel.</translation>
        </message>
        <message>
            <source>Whatever somebody does because of the alarm is a kind of this.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Alles, was jemand wegen des Alarms tut, ist eine Art hiervon.</translation>
        </message>
        <message>
            <source>Heeding the alarm</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Reagiert auf den Alarm</translation>
        </message>
        <message>
            <source>Hesitates, gets out by the quickest way or is taken down, and stays at the assembly point.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Zögert, geht auf dem schnellsten Weg hinaus oder wird hinuntergebracht und bleibt am Sammelplatz.</translation>
        </message>
        <message>
            <source>Evacuating</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Verlässt das Gebäude</translation>
        </message>
        <message>
            <source>Fails with a warning. If safe ground is drawn over the building, that would otherwise clear in no time.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Scheitert mit einer Warnung. Liegt der sichere Bereich über dem Gebäude, wäre es sonst im Nu geräumt.</translation>
        </message>
        <message>
            <source>Finding that the building itself is marked as safe ground</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Stellt fest, dass das Gebäude selbst als sicherer Bereich gilt</translation>
        </message>
        <message>
            <source>The time before setting off: making sense of the alarm, finishing something, packing. Others' example cuts it short.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Die Reaktionszeit vor dem Aufbruch: den Alarm deuten, etwas beenden, einpacken. Das Beispiel anderer verkürzt sie.</translation>
        </message>
        <message>
            <source>Taking {delay} to react, unless the others leave first</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Braucht {delay} zum Reagieren, sofern die anderen nicht vorher gehen</translation>
        </message>
        <message>
            <source>Picks up what is at hand.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Nimmt mit, was zur Hand ist.</translation>
        </message>
        <message>
            <source>Getting ready, because most of those nearby are leaving</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Macht sich bereit, weil die meisten in der Nähe gehen</translation>
        </message>
        <message>
            <source>Takes the quickest way out that is not known to be shut, and may change it for one with a shorter queue.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Nimmt den schnellsten Fluchtweg, der nicht als versperrt bekannt ist, und wechselt vielleicht zu einem mit kürzerer Schlange.</translation>
        </message>
        <message>
            <source>Making for the nearest way out</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Strebt zum nächsten Ausgang</translation>
        </message>
        <message>
            <source>Walks to a spot at the assembly point, round the building and not through it.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Geht zu einer Stelle am Sammelplatz, um das Gebäude herum und nicht hindurch.</translation>
        </message>
        <message>
            <source>Going to {point}</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Geht zu {point}</translation>
        </message>
        <message>
            <source>Stands outside. Nobody goes back in.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Steht draußen. Niemand geht wieder hinein.</translation>
        </message>
        <message>
            <source>Waiting for the all-clear</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wartet auf die Entwarnung</translation>
        </message>
        <message>
            <source>Stays seated until told.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Bleibt sitzen, bis jemand Bescheid sagt.</translation>
        </message>
        <message>
            <source>Carrying on, because the headphones drown the alarm</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Macht weiter, weil die Kopfhörer den Alarm übertönen</translation>
        </message>
        <message>
            <source>Carrying on, because the alarm cannot be heard in {room}</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Macht weiter, weil der Alarm in {room} nicht zu hören ist</translation>
        </message>
        <message>
            <source>Calls to somebody who has not noticed the alarm, and goes up to them if they would not hear.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Ruft einer Person zu, die den Alarm nicht bemerkt hat, und geht zu ihr, wenn sie es nicht hören würde.</translation>
        </message>
        <message>
            <source>Telling {other} about the alarm</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Weist {other} auf den Alarm hin</translation>
        </message>
        <message>
            <source>That's the fire alarm. Everybody out!</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Das ist der Feueralarm. Alle raus!</translation>
        </message>
        <message>
            <source>Whoever knows of a shut door tells those who do not.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wer von einer geschlossenen Tür weiß, sagt es denen, die es nicht wissen.</translation>
        </message>
        <message>
            <source>Tells everybody in earshot which doors are shut.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Sagt allen in Hörweite, welche Türen geschlossen sind.</translation>
        </message>
        <message>
            <source>Telling the others that {door} is shut</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Sagt den anderen, dass {door} geschlossen ist</translation>
        </message>
        <message>
            <source>No way out by {door}!</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Bei {door} geht es nicht raus!</translation>
        </message>
        <message>
            <source>A warden has looked into a room.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Ein Räumungshelfer hat in einen Raum geschaut.</translation>
        </message>
        <message>
            <source>Somebody has set off, and has not left the building yet.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Jemand ist losgegangen und hat das Gebäude noch nicht verlassen.</translation>
        </message>
        <message>
            <source>There is a floor or a wing that no warden has taken.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Es gibt ein Geschoss oder einen Flügel, den noch kein Räumungshelfer übernommen hat.</translation>
        </message>
        <message>
            <source>Each warden takes a floor or a wing that no other has taken: the nearest on their own floor, or else on another.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Jeder Räumungshelfer übernimmt ein Geschoss oder einen Flügel, den noch kein anderer hat: den nächsten Bereich im eigenen Geschoss, sonst in einem anderen.</translation>
        </message>
        <message>
            <source>Looks into every Room of a floor or a wing, the nearest first.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Schaut in jeden Room eines Geschosses oder Flügels, in den nächstgelegenen zuerst.</translation>
        </message>
        <message>
            <source>Sweeping {zone}</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Kontrolliert {zone}</translation>
        </message>
        <message>
            <source>Steps into a room, looks round, and tells anybody there who has not noticed the alarm.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Betritt einen Raum, sieht sich um und warnt alle dort, die den Alarm nicht bemerkt haben.</translation>
        </message>
        <message>
            <source>Checking {room}</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Sieht in {room} nach</translation>
        </message>
        <message>
            <source>Somebody is in an evacuation chair or on the way to it, and nobody has come for them yet.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Jemand sitzt in einem Evakuierungsstuhl oder ist auf dem Weg dorthin, und noch ist niemand zu Hilfe gekommen.</translation>
        </message>
        <message>
            <source>Goes to the nearest evacuation chair on the floor, and sits in it until it is outside.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Geht zum nächsten Evakuierungsstuhl im Geschoss und bleibt darin sitzen, bis er draußen ist.</translation>
        </message>
        <message>
            <source>Needing help with the stairs</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Braucht Hilfe auf der Treppe</translation>
        </message>
        <message>
            <source>Settles on the nearest evacuation chair on this floor that nobody else will use.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wählt den nächsten Evakuierungsstuhl in diesem Geschoss, den sonst niemand benutzen wird.</translation>
        </message>
        <message>
            <source>Choosing an evacuation chair</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wählt einen Evakuierungsstuhl</translation>
        </message>
        <message>
            <source>Sits until a warden or a passer-by comes.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Sitzt, bis ein Räumungshelfer oder sonst jemand vorbeikommt.</translation>
        </message>
        <message>
            <source>Waiting in {chair} for somebody to help</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wartet in {chair} auf Hilfe</translation>
        </message>
        <message>
            <source>Sits until the helper has come and the belts are fastened.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Bleibt sitzen, bis der Helfer da ist und die Gurte angelegt sind.</translation>
        </message>
        <message>
            <source>Waiting for {helper} to come and make the chair ready</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wartet, bis {helper} kommt und den Stuhl bereit macht</translation>
        </message>
        <message>
            <source>Sits while the chair is wheeled out.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Sitzt, während der Stuhl hinausgefahren wird.</translation>
        </message>
        <message>
            <source>Being taken down by {helper}</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Wird von {helper} hinuntergebracht</translation>
        </message>
        <message>
            <source>Some of those who pass somebody waiting in an evacuation chair take them down.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Manche, die an einer im Evakuierungsstuhl wartenden Person vorbeikommen, bringen sie hinunter.</translation>
        </message>
        <message>
            <source>More people wait for help than the wardens on the floors above can take down.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Es warten mehr Personen auf Hilfe, als die Räumungshelfer in den Geschossen darüber hinunterbringen können.</translation>
        </message>
        <message>
            <source>No warden leaves while somebody would be left behind in an evacuation chair.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Kein Räumungshelfer geht, solange jemand in einem Evakuierungsstuhl zurückbliebe.</translation>
        </message>
        <message>
            <source>Straps somebody into an evacuation chair, and wheels them down the stairs and out.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Schnallt eine Person im Evakuierungsstuhl an und fährt sie die Treppe hinunter ins Freie.</translation>
        </message>
        <message>
            <source>Taking somebody down in {chair}</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Bringt jemanden in {chair} hinunter</translation>
        </message>
        <message>
            <source>Unfolds the chair's tracks and fastens its belts.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Klappt die Gleitraupen des Stuhls aus und schließt die Gurte.</translation>
        </message>
        <message>
            <source>Strapping {passenger} in</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Schnallt {passenger} an</translation>
        </message>
        <message>
            <source>Pushes the chair out of the building, and on to the assembly point.</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Schiebt den Stuhl aus dem Gebäude und weiter zum Sammelplatz.</translation>
        </message>
        <message>
            <source>Wheeling {chair} out</source>
            <extracomment>library/egress.trp</extracomment>
            <translation>Fährt {chair} hinaus</translation>
        </message>
        <message>
            <source>Decides what to do on seeing somebody faint, and remembers where officers were.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Entscheidet, was zu tun ist, wenn jemand ohnmächtig wird, und merkt sich, wo Polizisten waren.</translation>
        </message>
        <message>
            <source>Takes charge of a patient when he sees one or is fetched.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Übernimmt einen Patienten, wenn er ihn sieht oder geholt wird.</translation>
        </message>
        <message>
            <source>Somebody has gone for help. Each finds this out for themselves.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Jemand holt schon Hilfe. Das findet jeder für sich heraus.</translation>
        </message>
        <message>
            <source>One has decided to leave the scene.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Man hat beschlossen, den Ort des Geschehens zu verlassen.</translation>
        </message>
        <message>
            <source>The patient lies unconscious.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Der Patient liegt bewusstlos da.</translation>
        </message>
        <message>
            <source>The patient lies unconscious, a short walk away.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Der Patient liegt wenige Schritte entfernt bewusstlos da.</translation>
        </message>
        <message>
            <source>Somebody has asked an officer to see to a patient.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Jemand hat einen Polizisten gebeten, sich um einen Patienten zu kümmern.</translation>
        </message>
        <message>
            <source>On seeing somebody who has collapsed, decides whether to help, to look or to walk on.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Entscheidet beim Anblick eines Zusammengebrochenen zwischen Helfen, Zusehen und Weitergehen.</translation>
        </message>
        <message>
            <source>An officer who is asked for help takes charge.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ein Polizist, der um Hilfe gebeten wird, übernimmt.</translation>
        </message>
        <message>
            <source>An officer who sees somebody unconscious takes charge, unless another has.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ein Polizist, der einen Bewusstlosen sieht, übernimmt, falls es noch kein anderer getan hat.</translation>
        </message>
        <message>
            <source>How to respond to an emergency</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wie ich auf einen Notfall reagiere</translation>
        </message>
        <message>
            <source>Figure 2, with the utilities as printed. That other helpers make one less willing is our addition.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Abbildung 2, mit den abgedruckten Nutzenwerten. Dass andere Helfer die Bereitschaft senken, ist unsere Ergänzung.</translation>
        </message>
        <message>
            <source>Is it serious?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ist es ernst?</translation>
        </message>
        <message>
            <source>Do I want to help?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Will ich helfen?</translation>
        </message>
        <message>
            <source>How brave am I?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wie mutig bin ich?</translation>
        </message>
        <message>
            <source>How would I feel?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wie würde ich mich fühlen?</translation>
        </message>
        <message>
            <source>How serious the emergency is</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wie ernst der Notfall ist</translation>
        </message>
        <message>
            <source>Figure 3, with the probabilities as printed. The limits of the ages are ours.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Abbildung 3, mit den abgedruckten Wahrscheinlichkeiten. Die Altersgrenzen stammen von uns.</translation>
        </message>
        <message>
            <source>How old is the patient?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wie alt ist der Patient?</translation>
        </message>
        <message>
            <source>A man or a woman?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Mann oder Frau?</translation>
        </message>
        <message>
            <source>Do I care about others?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Liegt mir an anderen?</translation>
        </message>
        <message>
            <source>Whether to fetch an officer</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ob ich einen Polizisten hole</translation>
        </message>
        <message>
            <source>Figure 4. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Abbildung 4. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>When did I last see an officer?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wann sah ich zuletzt einen Polizisten?</translation>
        </message>
        <message>
            <source>Am I resourceful?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Weiß ich mir zu helfen?</translation>
        </message>
        <message>
            <source>Would I find him?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Würde ich ihn finden?</translation>
        </message>
        <message>
            <source>Is help coming already?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Kommt schon Hilfe?</translation>
        </message>
        <message>
            <source>What good would it do?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Was würde es nützen?</translation>
        </message>
        <message>
            <source>Whether somebody else is getting help</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ob jemand anders Hilfe holt</translation>
        </message>
        <message>
            <source>Figure 5. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Abbildung 5. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Is somebody running off?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Rennt jemand los?</translation>
        </message>
        <message>
            <source>Does anybody say so?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Sagt es jemand?</translation>
        </message>
        <message>
            <source>Is an officer here?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ist ein Polizist hier?</translation>
        </message>
        <message>
            <source>Did I think so before?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Dachte ich das vorher schon?</translation>
        </message>
        <message>
            <source>Whether to leave the scene</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ob ich weggehe</translation>
        </message>
        <message>
            <source>Figure 6. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Abbildung 6. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Am I patient?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Bin ich geduldig?</translation>
        </message>
        <message>
            <source>How long have I stood here?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wie lange stehe ich schon hier?</translation>
        </message>
        <message>
            <source>Do I want to get on?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Will ich weiter?</translation>
        </message>
        <message>
            <source>Do I put others first?</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Denke ich zuerst an andere?</translation>
        </message>
        <message>
            <source>Sinks to the floor and lies there. People walk round the body.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Sinkt zu Boden und bleibt liegen. Die Leute gehen außen herum.</translation>
        </message>
        <message>
            <source>Unconscious</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Bewusstlos</translation>
        </message>
        <message>
            <source>The knees give way.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Die Knie geben nach.</translation>
        </message>
        <message>
            <source>Sinking</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Sackt zusammen</translation>
        </message>
        <message>
            <source>All that bystanders do about a patient is a kind of this.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Alles, was Umstehende wegen eines Patienten tun, ist eine Art hiervon.</translation>
        </message>
        <message>
            <source>Stops short, and turns to look.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Bleibt abrupt stehen und sieht hin.</translation>
        </message>
        <message>
            <source>Staring at {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Starrt auf {patient}</translation>
        </message>
        <message>
            <source>Runs up to somebody who has collapsed.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Rennt zu jemandem, der zusammengebrochen ist.</translation>
        </message>
        <message>
            <source>Running to help {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Eilt {patient} zu Hilfe</translation>
        </message>
        <message>
            <source>Walks over to see what has happened.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Geht hin, um zu sehen, was passiert ist.</translation>
        </message>
        <message>
            <source>Going to look at {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Sieht nach {patient}</translation>
        </message>
        <message>
            <source>Goes to stand near a patient, somewhat to the side so that those who come the same way form a ring.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Stellt sich etwas seitlich zu einem Patienten, sodass alle, die denselben Weg kommen, einen Ring bilden.</translation>
        </message>
        <message>
            <source>Finding a place by {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Sucht einen Platz bei {patient}</translation>
        </message>
        <message>
            <source>Stays by a patient, and every few seconds thinks about fetching help and about leaving.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Bleibt bei einem Patienten und erwägt alle paar Sekunden, Hilfe zu holen oder zu gehen.</translation>
        </message>
        <message>
            <source>Staying with {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Bleibt bei {patient}</translation>
        </message>
        <message>
            <source>Stands by a patient for a moment.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Steht einen Moment bei einem Patienten.</translation>
        </message>
        <message>
            <source>Watching {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Beobachtet {patient}</translation>
        </message>
        <message>
            <source>The same, knowing that help is on its way.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Dasselbe, im Wissen, dass Hilfe unterwegs ist.</translation>
        </message>
        <message>
            <source>Waiting for help to come</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wartet auf Hilfe</translation>
        </message>
        <message>
            <source>Where to kneel by somebody who lies on their back: to one side, and so far from the hips towards the head.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Wo man bei jemandem kniet, der auf dem Rücken liegt: seitlich, in diesem Abstand von der Hüfte zum Kopf hin.</translation>
        </message>
        <message>
            <source>Kneels by a patient for a moment.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Kniet einen Moment bei einem Patienten.</translation>
        </message>
        <message>
            <source>Kneeling by {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Kniet bei {patient}</translation>
        </message>
        <message>
            <source>Runs to where an officer was last seen, asks him to come if he is still about, and comes back.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Rennt dorthin, wo zuletzt ein Polizist war, bittet ihn mitzukommen, falls er noch da ist, und kehrt zurück.</translation>
        </message>
        <message>
            <source>Fetching an officer for {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Holt einen Polizisten für {patient}</translation>
        </message>
        <message>
            <source>I saw an officer. I'll get him!</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ich habe einen Polizisten gesehen. Ich hole ihn!</translation>
        </message>
        <message>
            <source>Jogs somewhere.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Trabt irgendwohin.</translation>
        </message>
        <message>
            <source>Hurrying to {target}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Eilt zu {target}</translation>
        </message>
        <message>
            <source>Runs to where an officer is believed to be.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Rennt dorthin, wo ein Polizist vermutet wird.</translation>
        </message>
        <message>
            <source>Running to {officer}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Rennt zu {officer}</translation>
        </message>
        <message>
            <source>Turns on the spot, to look for somebody.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Dreht sich auf der Stelle, um jemanden zu suchen.</translation>
        </message>
        <message>
            <source>Looking about</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Sieht sich suchend um</translation>
        </message>
        <message>
            <source>Tells an officer what has happened.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Sagt einem Polizisten, was passiert ist.</translation>
        </message>
        <message>
            <source>Asking {officer} for help</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Bittet {officer} um Hilfe</translation>
        </message>
        <message>
            <source>Somebody has collapsed. Come quickly!</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Jemand ist zusammengebrochen. Kommen Sie schnell!</translation>
        </message>
        <message>
            <source>Hurries to a patient, examines them, radios for paramedics and stays.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Eilt zu einem Patienten, untersucht ihn, ruft per Funk Sanitäter und bleibt.</translation>
        </message>
        <message>
            <source>Attending to {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Kümmert sich um {patient}</translation>
        </message>
        <message>
            <source>Kneels by a patient, and feels for breath and pulse.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Kniet bei einem Patienten und prüft Atmung und Puls.</translation>
        </message>
        <message>
            <source>Examining {patient}</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Untersucht {patient}</translation>
        </message>
        <message>
            <source>Calls for paramedics.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ruft Sanitäter.</translation>
        </message>
        <message>
            <source>Radioing for paramedics</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Ruft per Funk Sanitäter</translation>
        </message>
        <message>
            <source>Control, I need paramedics here. One person, unconscious but breathing.</source>
            <extracomment>library/emergency.trp</extracomment>
            <translation>Zentrale, ich brauche Sanitäter. Eine Person, bewusstlos, atmet aber.</translation>
        </message>
        <message>
            <source>A hospital bed on castors, with its head at +x and its mattress 0.7 m high. Its colour is the blanket's.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Krankenbett auf Rollen, Kopfende bei +x, Matratze 0,7 m hoch. Die Farbe ist die der Decke.</translation>
        </message>
        <message>
            <source>A chair with a seat 0.45 m high.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Stuhl mit 0,45 m Sitzhöhe.</translation>
        </message>
        <message>
            <source>A desk with a screen, used from its back.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Schreibtisch mit Bildschirm, von hinten zu benutzen.</translation>
        </message>
        <message>
            <source>A small suitcase, with its handle 0.55 m above its base.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein kleiner Koffer, der Griff 0,55 m über dem Boden.</translation>
        </message>
        <message>
            <source>Flowers in paper, held by the bottom.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Blumen in Papier, unten gehalten.</translation>
        </message>
        <message>
            <source>A board on a stick 1.2 m long, held by the bottom.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Schild an einem 1,2 m langen Stab, unten gehalten.</translation>
        </message>
        <message>
            <source>A desk at which one person is served at a time.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Schalter, an dem eine Person nach der anderen bedient wird.</translation>
        </message>
        <message>
            <source>A gate that is passed from its front. Set 0.9 m apart, a row of them leaves no gap.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Eine Sperre, die von vorn passiert wird. Im Abstand von 0,9 m lässt eine Reihe davon keine Lücke.</translation>
        </message>
        <message>
            <source>A chair to work at.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Stuhl zum Arbeiten.</translation>
        </message>
        <message>
            <source>A chair to eat at.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Stuhl zum Essen.</translation>
        </message>
        <message>
            <source>A table for two on either side.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Tisch für zwei an jeder Seite.</translation>
        </message>
        <message>
            <source>Spoken from behind, towards its front.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Man steht dahinter und spricht nach vorn.</translation>
        </message>
        <message>
            <source>A board on a wall, to write on or to pin notices to.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Eine Wandtafel zum Schreiben oder für Aushänge.</translation>
        </message>
        <message>
            <source>Shelves of books and files, used from the front.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Regal mit Büchern und Akten, von vorn zu benutzen.</translation>
        </message>
        <message>
            <source>A plant in a pot, 1.4 m high.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Eine Topfpflanze, 1,4 m hoch.</translation>
        </message>
        <message>
            <source>A cubicle, open at the front.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Eine Kabine, vorn offen.</translation>
        </message>
        <message>
            <source>A ball that rolls and bounces when it is kicked or bumped.</source>
            <extracomment>library/furniture.trp</extracomment>
            <translation>Ein Ball, der rollt und springt, wenn er getreten oder angestoßen wird.</translation>
        </message>
        <message>
            <source>Sits on the ground, or stays on the seat that it has. For a chair, library.daily has Sit.</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Sitzt auf dem Boden oder bleibt auf seinem Platz. Für einen Stuhl gibt es Sit in library.daily.</translation>
        </message>
        <message>
            <source>Sitting</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Sitzt</translation>
        </message>
        <message>
            <source>Lies on its back where it is, and then gets up.</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Legt sich an Ort und Stelle auf den Rücken und steht dann auf.</translation>
        </message>
        <message>
            <source>Lying down</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Liegt</translation>
        </message>
        <message>
            <source>Kneels, bent over whatever is in front.</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Kniet und beugt sich über das, was davor liegt.</translation>
        </message>
        <message>
            <source>Kneeling</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Kniet</translation>
        </message>
        <message>
            <source>Waves to whoever is ahead.</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Winkt denen zu, die gegenüberstehen.</translation>
        </message>
        <message>
            <source>Waving</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Winkt</translation>
        </message>
        <message>
            <source>Turns to somebody, something or a spot, and points.</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Wendet sich jemandem, etwas oder einer Stelle zu und zeigt darauf.</translation>
        </message>
        <message>
            <source>Pointing at {sight}</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Zeigt auf {sight}</translation>
        </message>
        <message>
            <source>Throws up both arms and bounces for joy.</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Reißt beide Arme hoch und hüpft vor Freude.</translation>
        </message>
        <message>
            <source>Cheering</source>
            <extracomment>library/gestures.trp</extracomment>
            <translation>Jubelt</translation>
        </message>
        <message>
            <source>Says hello to somebody, or calls it out if they are far off.</source>
            <extracomment>library/greetings.trp</extracomment>
            <translation>Begrüßt jemanden, aus der Ferne mit einem Zuruf.</translation>
        </message>
        <message>
            <source>What follows a hello.</source>
            <extracomment>library/greetings.trp</extracomment>
            <translation>Was auf eine Begrüßung folgt.</translation>
        </message>
        <message>
            <source>Says goodbye to somebody.</source>
            <extracomment>library/greetings.trp</extracomment>
            <translation>Verabschiedet sich von jemandem.</translation>
        </message>
        <message>
            <source>Thanks somebody.</source>
            <extracomment>library/greetings.trp</extracomment>
            <translation>Dankt jemandem.</translation>
        </message>
        <message>
            <source>Says sorry, as after bumping into somebody.</source>
            <extracomment>library/greetings.trp</extracomment>
            <translation>Entschuldigt sich, etwa nach einem Zusammenstoß.</translation>
        </message>
        <message>
            <source>May ask to walk with a friend who is ahead, or after a chat.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Bittet vielleicht einen Freund, der vorausgeht, oder nach einem Gespräch um Begleitung.</translation>
        </message>
        <message>
            <source>One has asked for somebody's company in vain.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Man hat jemanden vergeblich um Begleitung gebeten.</translation>
        </message>
        <message>
            <source>Somebody has asked a friend to walk with them.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Jemand hat einen Freund gebeten mitzugehen.</translation>
        </message>
        <message>
            <source>Has no companion, and is not looking for one.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Hat keine Begleitung und sucht auch keine.</translation>
        </message>
        <message>
            <source>The other is a friend who walks ahead, within reach, and both are on their own.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Der andere ist ein Freund, der in Reichweite vorausgeht, und beide sind allein.</translation>
        </message>
        <message>
            <source>On seeing a friend ahead, decides whether to ask for their company.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Entscheidet beim Anblick eines Freundes, ob er um Begleitung gebeten wird.</translation>
        </message>
        <message>
            <source>After a chat, decides whether to ask to walk on together.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Entscheidet nach einem Gespräch, ob man vorschlägt, zusammen weiterzugehen.</translation>
        </message>
        <message>
            <source>Decides whether to walk with a friend who has asked.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Entscheidet, ob man mit einem Freund geht, der darum gebeten hat.</translation>
        </message>
        <message>
            <source>Whether to ask for their company</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Ob ich um Begleitung bitte</translation>
        </message>
        <message>
            <source>Figure 12. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Abbildung 12. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Would I like company?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Hätte ich gern Gesellschaft?</translation>
        </message>
        <message>
            <source>Are they going my way?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Hat er denselben Weg?</translation>
        </message>
        <message>
            <source>Would they like it?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Wäre es ihm recht?</translation>
        </message>
        <message>
            <source>Are they rushing?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Ist er in Eile?</translation>
        </message>
        <message>
            <source>Whether to accept their company</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Ob ich die Begleitung annehme</translation>
        </message>
        <message>
            <source>Figure 13. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Abbildung 13. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Do I stand my ground?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Bleibe ich standhaft?</translation>
        </message>
        <message>
            <source>Have they kept on asking?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Hat er immer wieder gefragt?</translation>
        </message>
        <message>
            <source>What do I say?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Was sage ich?</translation>
        </message>
        <message>
            <source>Not now.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Jetzt nicht.</translation>
        </message>
        <message>
            <source>What their answer seems to be</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Wie die Antwort zu lauten scheint</translation>
        </message>
        <message>
            <source>Figure 14. Facing somebody says less than looking and stopping. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Abbildung 14. Sich jemandem zuzuwenden sagt weniger als Hinsehen und Anhalten. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Have they accepted?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Hat er zugestimmt?</translation>
        </message>
        <message>
            <source>Does their stance tell?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Verrät es seine Haltung?</translation>
        </message>
        <message>
            <source>Have they stopped?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Ist er stehen geblieben?</translation>
        </message>
        <message>
            <source>Do they face me?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Ist er mir zugewandt?</translation>
        </message>
        <message>
            <source>How to take their answer</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Wie ich die Antwort aufnehme</translation>
        </message>
        <message>
            <source>Figure 15. The paper prints no numbers for it; these are ours.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Abbildung 15. Der Aufsatz nennt dazu keine Zahlen; diese stammen von uns.</translation>
        </message>
        <message>
            <source>Do I keep at things?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Bin ich beharrlich?</translation>
        </message>
        <message>
            <source>Have I asked enough?</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Habe ich oft genug gefragt?</translation>
        </message>
        <message>
            <source>Suit yourself.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Wie du willst.</translation>
        </message>
        <message>
            <source>Somebody has gone, runs, or is about something that a companion cannot join in.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Jemand ist fort, rennt oder tut etwas, wobei eine Begleitung nicht mitmachen kann.</translation>
        </message>
        <message>
            <source>Catches somebody up, asks until they accept or it seems hopeless, and then walks with them.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Holt jemanden ein, fragt, bis er zustimmt oder es aussichtslos scheint, und geht dann mit ihm.</translation>
        </message>
        <message>
            <source>Seeking the company of {other}</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Sucht die Gesellschaft von {other}</translation>
        </message>
        <message>
            <source>Hurries after somebody, for a while.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Eilt jemandem eine Weile nach.</translation>
        </message>
        <message>
            <source>Catching up with {other}</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Holt {other} ein</translation>
        </message>
        <message>
            <source>Asks somebody for their company, and stays by them to see what they say.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Bittet jemanden um Begleitung und wartet bei ihm die Antwort ab.</translation>
        </message>
        <message>
            <source>Asking {other} along</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Bittet {other} mitzukommen</translation>
        </message>
        <message>
            <source>Stops, and turns to somebody who has asked to come along.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Bleibt stehen und wendet sich jemandem zu, der mitkommen möchte.</translation>
        </message>
        <message>
            <source>Agreeing to walk with {asker}</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Willigt ein, mit {asker} zu gehen</translation>
        </message>
        <message>
            <source>All right, then.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Na gut.</translation>
        </message>
        <message>
            <source>Walks beside somebody until they leave, run off or join a queue.</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Geht neben jemandem her, bis er abgeht, losrennt oder sich anstellt.</translation>
        </message>
        <message>
            <source>Walking with {other}</source>
            <extracomment>library/partnering.trp</extracomment>
            <translation>Geht mit {other}</translation>
        </message>
        <message>
            <source>Where people walk by choice.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Wo man am liebsten geht.</translation>
        </message>
        <message>
            <source>A carriageway, apart from its crossings.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Eine Fahrbahn, ohne ihre Übergänge.</translation>
        </message>
        <message>
            <source>Somewhere to stroll and linger.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Ein Ort zum Schlendern und Verweilen.</translation>
        </message>
        <message>
            <source>The patch of pavement from which a display can be seen.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Das Stück Gehweg, von dem aus eine Auslage zu sehen ist.</translation>
        </message>
        <message>
            <source>Where a street leaves the stage.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Wo eine Straße die Bühne verlässt.</translation>
        </message>
        <message>
            <source>An adult of any build and dress, who walks as real people were measured to.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Ein Erwachsener beliebiger Statur und Kleidung, der so geht, wie es an echten Menschen gemessen wurde.</translation>
        </message>
        <message>
            <source>Between five and ten years old.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Zwischen fünf und zehn Jahre alt.</translation>
        </message>
        <message>
            <source>Grey-haired, and never faster than a slow walk.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Grauhaarig und nie schneller als im gemächlichen Schritt.</translation>
        </message>
        <message>
            <source>Walks briskly, and grudges the time that anything takes.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Geht zügig, und jede Minute ist ihm zu schade.</translation>
        </message>
        <message>
            <source>Keeps a distance and waits its turn, so that queues form at doors.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Hält Abstand und wartet, bis er dran ist, sodass sich an Türen Schlangen bilden.</translation>
        </message>
        <message>
            <source>Shoves through a throng, and pushes in at the head of a queue.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Schiebt sich durchs Gedränge und drängelt sich in Schlangen vor.</translation>
        </message>
        <message>
            <source>Pedestrians cross only at crossings.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Fußgänger queren nur an Übergängen.</translation>
        </message>
        <message>
            <source>Pedestrians wait at a crossing while its light is red.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Fußgänger warten am Übergang, solange die Ampel rot ist.</translation>
        </message>
        <message>
            <source>Crosses the road wherever that saves a long way round.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Quert die Straße überall, wo das einen großen Umweg spart.</translation>
        </message>
        <message>
            <source>Stands and looks around.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Steht da und sieht sich um.</translation>
        </message>
        <message>
            <source>Looking around</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Sieht sich um</translation>
        </message>
        <message>
            <source>Walks to a random spot in a place.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Geht zu einer zufälligen Stelle eines Orts.</translation>
        </message>
        <message>
            <source>Strolling in {place}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Schlendert durch {place}</translation>
        </message>
        <message>
            <source>Walks to some other exit and leaves. Where there is no other, looks around and leaves by this one.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Geht zu einem anderen Ausgang und ab. Gibt es keinen, sieht er sich um und nimmt diesen.</translation>
        </message>
        <message>
            <source>Passing through</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Geht vorüber</translation>
        </message>
        <message>
            <source>Like GoTo, at a run.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Wie GoTo, im Laufschritt.</translation>
        </message>
        <message>
            <source>Like GoTo, at an easy pace.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Wie GoTo, in gemächlichem Tempo.</translation>
        </message>
        <message>
            <source>Sauntering to {target}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Schlendert zu {target}</translation>
        </message>
        <message>
            <source>Like GoTo, at a brisk walk.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Wie GoTo, in zügigem Schritt.</translation>
        </message>
        <message>
            <source>Goes to a shop window and looks at what is there.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Geht zu einem Schaufenster und betrachtet die Auslage.</translation>
        </message>
        <message>
            <source>Browsing at {window}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Sieht sich {window} an</translation>
        </message>
        <message>
            <source>Stands and talks on the phone.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Steht da und telefoniert.</translation>
        </message>
        <message>
            <source>Turns to somebody and waves.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Wendet sich jemandem zu und winkt.</translation>
        </message>
        <message>
            <source>Waving to {other}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Winkt {other} zu</translation>
        </message>
        <message>
            <source>Goes up to somebody and talks to them.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Geht zu jemandem und redet mit ihm.</translation>
        </message>
        <message>
            <source>Talking to {other}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Redet mit {other}</translation>
        </message>
        <message>
            <source>Walks beside somebody, who waits for stragglers, until that one leaves the stage.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Geht neben jemandem her, der auf Nachzügler wartet, bis dieser die Bühne verlässt.</translation>
        </message>
        <message>
            <source>Walking with {leader}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Geht mit {leader}</translation>
        </message>
        <message>
            <source>Joins the column on a path, and keeps its place in it to the end.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Reiht sich in die Kolonne auf einem Weg ein und hält bis zum Ende seinen Platz.</translation>
        </message>
        <message>
            <source>Marching along {route}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Marschiert {route} entlang</translation>
        </message>
        <message>
            <source>Stands evenly spaced with the others along a path, facing its left, and gives way to nobody.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Steht in gleichen Abständen mit den anderen an einem Weg, blickt nach dessen linker Seite und weicht niemandem.</translation>
        </message>
        <message>
            <source>Holding {line}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Hält die Kette auf {line}</translation>
        </message>
        <message>
            <source>Two people walk up to each other and greet each other: Handshake(Bob).</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Zwei Personen gehen aufeinander zu und begrüßen sich: Handshake(Bob).</translation>
        </message>
        <message>
            <source>Greeting</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Grüßt</translation>
        </message>
        <message>
            <source>Declare it again as false, and handshakes are only posed, which takes no time to work out.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Wird dies erneut als false deklariert, ist Händeschütteln nur eine Pose und kostet keine Rechenzeit.</translation>
        </message>
        <message>
            <source>Takes somebody's right hand and shakes it. Nobody who sits or rides is simulated, so it leaves those to the pose.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Nimmt die rechte Hand von jemandem und schüttelt sie. Wer sitzt oder fährt, wird nicht simuliert; dort bleibt es bei der Pose.</translation>
        </message>
        <message>
            <source>Stops, and turns to look at something.</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Bleibt stehen und wendet sich etwas zu.</translation>
        </message>
        <message>
            <source>Looking at {sight}</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Betrachtet {sight}</translation>
        </message>
        <message>
            <source>Calls to somebody, and passes on whatever that one does not know yet. It goes with has_news(self, other).</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Ruft jemandem zu und erzählt, was dieser noch nicht weiß. Gehört zu has_news(self, other).</translation>
        </message>
        <message>
            <source>Telling {other} the news</source>
            <extracomment>library/people.trp</extracomment>
            <translation>Erzählt {other} das Neueste</translation>
        </message>
        <message>
            <source>Can be steered from the keyboard.</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Lässt sich mit der Tastatur steuern.</translation>
        </message>
        <message>
            <source>Whether a key for going ahead is down.</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Ob eine Taste zum Vorwärtsgehen gedrückt ist.</translation>
        </message>
        <message>
            <source>Walk</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Gehen</translation>
        </message>
        <message>
            <source>Turn left</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Links drehen</translation>
        </message>
        <message>
            <source>Turn right</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Rechts drehen</translation>
        </message>
        <message>
            <source>Step back</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Schritt zurück</translation>
        </message>
        <message>
            <source>Run</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Rennen</translation>
        </message>
        <message>
            <source>Jump</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Springen</translation>
        </message>
        <message>
            <source>Stands still while no key says otherwise.</source>
            <extracomment>library/piloting.trp</extracomment>
            <translation>Steht still, solange keine Taste etwas anderes verlangt.</translation>
        </message>
        <message>
            <source>Somebody whom sentries chase.</source>
            <extracomment>library/sentries.trp</extracomment>
            <translation>Jemand, den Wachen verfolgen.</translation>
        </message>
        <message>
            <source>Walks about near its post, and chases any intruder whom it sees.</source>
            <extracomment>library/sentries.trp</extracomment>
            <translation>Geht nahe dem eigenen Posten umher und verfolgt jeden Eindringling in Sicht.</translation>
        </message>
        <message>
            <source>A sentry has caught up with an intruder.</source>
            <extracomment>library/sentries.trp</extracomment>
            <translation>Eine Wache hat einen Eindringling eingeholt.</translation>
        </message>
        <message>
            <source>Patrols, challenges an intruder, gives chase, searches if it loses sight, and goes back to its post.</source>
            <extracomment>library/sentries.trp</extracomment>
            <translation>Patrouilliert, ruft einen Eindringling an, verfolgt ihn, sucht ihn, wenn er außer Sicht gerät, und kehrt zum Posten zurück.</translation>
        </message>
        <message>
            <source>Who goes there?</source>
            <extracomment>library/sentries.trp</extracomment>
            <translation>Wer da?</translation>
        </message>
        <message>
            <source>Passes the time near where it starts, and waves to those who come close.</source>
            <extracomment>library/sentries.trp</extracomment>
            <translation>Vertreibt sich nahe dem Startpunkt die Zeit und winkt denen zu, die näher kommen.</translation>
        </message>
        <message>
            <source>Waves to somebody near now and then, and otherwise potters about.</source>
            <extracomment>library/sentries.trp</extracomment>
            <translation>Winkt ab und zu jemandem in der Nähe zu und trödelt sonst herum.</translation>
        </message>
        <message>
            <source>Looks around or, once in a while, makes a call. Any person's tree can use it as a subtree.</source>
            <extracomment>library/sentries.trp</extracomment>
            <translation>Schaut sich um oder telefoniert gelegentlich. Jeder Baum einer Person kann dies als Teilbaum nutzen.</translation>
        </message>
        <message>
            <source>A street lime, 6 m high. Its colour is that of its leaves.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Eine Straßenlinde, 6 m hoch. Die Farbe ist die des Laubs.</translation>
        </message>
        <message>
            <source>A broad park tree, 8 m high.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein breiter Parkbaum, 8 m hoch.</translation>
        </message>
        <message>
            <source>A low tree in blossom.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein niedriger Baum in Blüte.</translation>
        </message>
        <message>
            <source>A conifer, 8 m high.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein Nadelbaum, 8 m hoch.</translation>
        </message>
        <message>
            <source>Two metres of hedge, running along y. Set several in a row.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Zwei Meter Hecke, entlang y. Mehrere ergeben eine Reihe.</translation>
        </message>
        <message>
            <source>A round stone tub. Its colour is that of the flowers.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein runder Steinkübel. Die Farbe ist die der Blumen.</translation>
        </message>
        <message>
            <source>A slatted bench for three.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Eine Lattenbank für drei.</translation>
        </message>
        <message>
            <source>A lantern on an iron post.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Eine Laterne auf einem Eisenmast.</translation>
        </message>
        <message>
            <source>A post that keeps cars off a pavement.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein Poller, der Autos vom Gehweg fernhält.</translation>
        </message>
        <message>
            <source>A litter bin.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein Abfalleimer.</translation>
        </message>
        <message>
            <source>A steel refuse container on castors, with one of its lids ajar.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein stählerner Müllcontainer auf Rollen, ein Deckel halb offen.</translation>
        </message>
        <message>
            <source>A fire hydrant.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein Hydrant.</translation>
        </message>
        <message>
            <source>A stone fountain of two bowls in a basin 5 m across. Its colour is that of the water.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein Steinbrunnen mit zwei Schalen in einem 5 m breiten Becken. Die Farbe ist die des Wassers.</translation>
        </message>
        <message>
            <source>A food cart under a striped parasol. Customers stand before it, and the vendor behind.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein Imbisswagen unter gestreiftem Schirm. Die Kunden stehen davor, der Verkäufer dahinter.</translation>
        </message>
        <message>
            <source>A steel cart under a parasol with a giant hot dog on top. Customers stand before it, and the vendor behind.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein Stahlwagen unter einem Schirm mit riesigem Hotdog obendrauf. Die Kunden stehen davor, der Verkäufer dahinter.</translation>
        </message>
        <message>
            <source>A round table and two chairs under a parasol.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein runder Tisch und zwei Stühle unter einem Sonnenschirm.</translation>
        </message>
        <message>
            <source>A saloon car that stays where it is.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Eine Limousine, die stehen bleibt, wo sie ist.</translation>
        </message>
        <message>
            <source>A roof, a glass back, a seat and a poster.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Ein Dach, eine Glasrückwand, ein Sitz und ein Plakat.</translation>
        </message>
        <message>
            <source>Six metres of platform roof on one post, running along y. Set several in a row.</source>
            <extracomment>library/street.trp</extracomment>
            <translation>Sechs Meter Bahnsteigdach auf einer Stütze, entlang y. Mehrere ergeben eine Reihe.</translation>
        </message>
        <message>
            <source>Gives green to each of its two streams in turn.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Gibt ihren beiden Verkehrsströmen abwechselnd Grün.</translation>
        </message>
        <message>
            <source>People may start to cross during the first half of the green. Amber follows, and a moment of red for all.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Fußgänger dürfen in der ersten Hälfte der Grünphase losgehen. Es folgen Gelb und kurz Rot für alle.</translation>
        </message>
        <message>
            <source>Green for stream {stream}</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Grün für Strom {stream}</translation>
        </message>
        <message>
            <source>Shows green to one stream, lets people cross for the first half, and ends with amber.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Zeigt einem Strom Grün, lässt in der ersten Hälfte Fußgänger queren und endet mit Gelb.</translation>
        </message>
        <message>
            <source>Showing green</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Zeigt Grün</translation>
        </message>
        <message>
            <source>Lets people start over the crossings for a time.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Lässt Fußgänger eine Zeit lang die Übergänge betreten.</translation>
        </message>
        <message>
            <source>Letting people cross</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Lässt Fußgänger queren</translation>
        </message>
        <message>
            <source>Shows amber for three seconds.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Zeigt drei Sekunden lang Gelb.</translation>
        </message>
        <message>
            <source>Showing amber</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Zeigt Gelb</translation>
        </message>
        <message>
            <source>Where a trip on foot starts or ends.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Wo ein Fußweg beginnt oder endet.</translation>
        </message>
        <message>
            <source>Walks from one doorstep to another, and goes in.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Geht von einer Haustür zu einer anderen und hinein.</translation>
        </message>
        <message>
            <source>Leaves by a doorstep that is a few minutes' walk away.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Geht durch eine Haustür ab, die einige Gehminuten entfernt ist.</translation>
        </message>
        <message>
            <source>Making a trip</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Ist unterwegs</translation>
        </message>
        <message>
            <source>Speeds, runs red lights and gives way to no other vehicle, and so may well crash. It still stops for people.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Rast, fährt bei Rot und lässt keinem Fahrzeug die Vorfahrt, kann also leicht verunglücken. Für Menschen hält er trotzdem.</translation>
        </message>
        <message>
            <source>A bus that drives across the stage.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Ein Bus, der über die Bühne fährt.</translation>
        </message>
        <message>
            <source>A bicycle that comes with its rider, and is ridden across the stage.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Ein Fahrrad samt Fahrer, das über die Bühne fährt.</translation>
        </message>
        <message>
            <source>Puts a rider on every bicycle in the traffic.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Setzt auf jedes Fahrrad im Verkehr einen Fahrer.</translation>
        </message>
        <message>
            <source>A saloon that drives across the stage.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Eine Limousine, die über die Bühne fährt.</translation>
        </message>
        <message>
            <source>A small car.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Ein Kleinwagen.</translation>
        </message>
        <message>
            <source>A long car.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Ein langes Auto.</translation>
        </message>
        <message>
            <source>A delivery van.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Ein Lieferwagen.</translation>
        </message>
        <message>
            <source>A box lorry that drives across the stage.</source>
            <extracomment>library/traffic.trp</extracomment>
            <translation>Ein Koffer-Lkw, der über die Bühne fährt.</translation>
        </message>
        <message>
            <source>A low-floor train of three carriages, with six doors a side, 9 m apart.</source>
            <extracomment>library/transport.trp</extracomment>
            <translation>Ein Niederflurzug aus drei Wagen, mit sechs Türen je Seite im Abstand von 9 m.</translation>
        </message>
        <message>
            <source>A city bus, with doors at x = -1 m and x = 5 m: on its right, or on a road towards the kerb.</source>
            <extracomment>library/transport.trp</extracomment>
            <translation>Ein Stadtbus mit Türen bei x = -1 m und x = 5 m: rechts oder, auf einer Straße, zum Bordstein hin.</translation>
        </message>
        <message>
            <source>A town bicycle. Its saddle is at (-0.2, 0, 0.9).</source>
            <extracomment>library/transport.trp</extracomment>
            <translation>Ein Stadtrad. Der Sattel ist bei (-0.2, 0, 0.9).</translation>
        </message>
        <message>
            <source>Two cars collide</source>
            <extracomment>recipes/accident.trp</extracomment>
            <translation>Zwei Autos stoßen zusammen</translation>
        </message>
        <message>
            <source>The wrecks burn, the traffic halts and bystanders react.</source>
            <extracomment>recipes/accident.trp</extracomment>
            <translation>Die Wracks brennen, der Verkehr steht, und Umstehende reagieren.</translation>
        </message>
        <message>
            <source>{who} and {whom} collide near {spot}</source>
            <extracomment>recipes/accident.trp</extracomment>
            <translation>{who} und {whom} stoßen bei {spot} zusammen</translation>
        </message>
        <message>
            <source>{who} and {whom} collide</source>
            <extracomment>recipes/accident.trp</extracomment>
            <translation>{who} und {whom} stoßen zusammen</translation>
        </message>
        <message>
            <source>{who} and another car collide near {spot}</source>
            <extracomment>recipes/accident.trp</extracomment>
            <translation>{who} und ein anderes Auto stoßen bei {spot} zusammen</translation>
        </message>
        <message>
            <source>{who} and another car collide</source>
            <extracomment>recipes/accident.trp</extracomment>
            <translation>{who} und ein anderes Auto stoßen zusammen</translation>
        </message>
        <message>
            <source>Two cars collide near {spot}</source>
            <extracomment>recipes/accident.trp</extracomment>
            <translation>Zwei Autos stoßen bei {spot} zusammen</translation>
        </message>
        <message>
            <source>An alarm sounds and everybody leaves</source>
            <extracomment>recipes/alarm.trp</extracomment>
            <translation>Ein Alarm ertönt, und alle gehen</translation>
        </message>
        <message>
            <source>An evacuation, with reaction times and people who warn each other. They make for an Exit, or for a place that is Outdoors.</source>
            <extracomment>recipes/alarm.trp</extracomment>
            <translation>Eine Räumung mit Reaktionszeiten und Menschen, die einander warnen. Sie gehen zu einem Exit oder zu einem Ort mit der Rolle Outdoors.</translation>
        </message>
        <message>
            <source>An alarm sounds, and everybody leaves</source>
            <extracomment>recipes/alarm.trp</extracomment>
            <translation>Ein Alarm ertönt, und alle gehen</translation>
        </message>
        <message>
            <source>Somebody gets somewhere</source>
            <extracomment>recipes/arrival.trp</extracomment>
            <translation>Jemand gelangt irgendwohin</translation>
        </message>
        <message>
            <source>Troupe finds the way, and whoever has to open a door for it.</source>
            <extracomment>recipes/arrival.trp</extracomment>
            <translation>Troupe findet den Weg und jeden, der dafür eine Tür öffnen muss.</translation>
        </message>
        <message>
            <source>{who} gets to {spot}</source>
            <extracomment>recipes/arrival.trp</extracomment>
            <translation>{who} gelangt zu {spot}</translation>
        </message>
        <message>
            <source>A thief is caught</source>
            <extracomment>recipes/catch.trp</extracomment>
            <translation>Ein Dieb wird gefasst</translation>
        </message>
        <message>
            <source>It takes a Thief, a HotDogStand to rob, and a Vendor to give chase.</source>
            <extracomment>recipes/catch.trp</extracomment>
            <translation>Dazu braucht es einen Thief, einen HotDogStand zum Bestehlen und einen Vendor, der ihn verfolgt.</translation>
        </message>
        <message>
            <source>{who} is caught near {spot}</source>
            <extracomment>recipes/catch.trp</extracomment>
            <translation>{who} wird bei {spot} gefasst</translation>
        </message>
        <message>
            <source>{who} is caught</source>
            <extracomment>recipes/catch.trp</extracomment>
            <translation>{who} wird gefasst</translation>
        </message>
        <message>
            <source>A door closes</source>
            <extracomment>recipes/door-closing.trp</extracomment>
            <translation>Eine Tür schließt sich</translation>
        </message>
        <message>
            <source>People go another way, or wait at it if there is none.</source>
            <extracomment>recipes/door-closing.trp</extracomment>
            <translation>Die Leute nehmen einen anderen Weg oder warten davor, wenn es keinen gibt.</translation>
        </message>
        <message>
            <source>{spot} closes</source>
            <extracomment>recipes/door-closing.trp</extracomment>
            <translation>{spot} schließt sich</translation>
        </message>
        <message>
            <source>A door opens</source>
            <extracomment>recipes/door-opening.trp</extracomment>
            <translation>Eine Tür öffnet sich</translation>
        </message>
        <message>
            <source>For a door that starts closed, or that has been closed since.</source>
            <extracomment>recipes/door-opening.trp</extracomment>
            <translation>Für eine Tür, die anfangs geschlossen ist oder inzwischen geschlossen wurde.</translation>
        </message>
        <message>
            <source>{spot} opens</source>
            <extracomment>recipes/door-opening.trp</extracomment>
            <translation>{spot} öffnet sich</translation>
        </message>
        <message>
            <source>A place is emptied</source>
            <extracomment>recipes/emptying.trp</extracomment>
            <translation>Ein Ort wird geräumt</translation>
        </message>
        <message>
            <source>Those who are in it are steered out, forty at most.</source>
            <extracomment>recipes/emptying.trp</extracomment>
            <translation>Wer darin ist, wird hinausgelenkt, höchstens vierzig Personen.</translation>
        </message>
        <message>
            <source>Nobody is left in {spot}</source>
            <extracomment>recipes/emptying.trp</extracomment>
            <translation>Niemand ist mehr in {spot}</translation>
        </message>
        <message>
            <source>Some people are told to leave</source>
            <extracomment>recipes/leaving.trp</extracomment>
            <translation>Einige werden zum Gehen aufgefordert</translation>
        </message>
        <message>
            <source>Each of them drops whatever they are doing, hesitates for 5 to 30 s and walks to the nearest exit.</source>
            <extracomment>recipes/leaving.trp</extracomment>
            <translation>Sie lassen alles liegen, zögern 5 bis 30 s und gehen zum nächsten Ausgang.</translation>
        </message>
        <message>
            <source>At a signal, {who} will leave by {spot}</source>
            <extracomment>recipes/leaving.trp</extracomment>
            <translation>Auf ein Zeichen verlässt {who} die Bühne über {spot}</translation>
        </message>
        <message>
            <source>Also turns back whoever comes after the signal.</source>
            <extracomment>recipes/leaving.trp</extracomment>
            <translation>Schickt auch alle zurück, die nach dem Zeichen kommen.</translation>
        </message>
        <message>
            <source>Two people meet</source>
            <extracomment>recipes/meeting.trp</extracomment>
            <translation>Zwei Personen treffen sich</translation>
        </message>
        <message>
            <source>Troupe brings them within arm's reach of each other.</source>
            <extracomment>recipes/meeting.trp</extracomment>
            <translation>Troupe bringt sie auf Armlänge zusammen.</translation>
        </message>
        <message>
            <source>{who} and {whom} meet at {spot}</source>
            <extracomment>recipes/meeting.trp</extracomment>
            <translation>{who} und {whom} treffen sich bei {spot}</translation>
        </message>
        <message>
            <source>{who} and {whom} meet</source>
            <extracomment>recipes/meeting.trp</extracomment>
            <translation>{who} und {whom} treffen sich</translation>
        </message>
        <message>
            <source>Accident on Main Street</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Unfall auf der Hauptstraße</translation>
        </message>
        <message>
            <source>Two cars collide, and a street finds out what to do about it. Nobody's moves are scripted.</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Zwei Autos stoßen zusammen, und eine Straße findet heraus, was zu tun ist. Kein Schritt ist vorgegeben.</translation>
        </message>
        <message>
            <source>Moves the stand and where people start, and changes speeds and weights, at random.</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Versetzt den Stand und die Startpunkte und ändert Tempo und Gewichte, alles zufällig.</translation>
        </message>
        <message>
            <source>Moves the stand along the street.</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Verschiebt den Stand entlang der Straße.</translation>
        </message>
        <message>
            <source>Two cars collide, near enough to the stand to matter there.</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Zwei Autos stoßen so nah am Stand zusammen, dass es dort Folgen hat.</translation>
        </message>
        <message>
            <source>The thief is caught, with both vendors at hand.</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Der Dieb wird gefasst, und beide Verkäufer sind zur Stelle.</translation>
        </message>
        <message>
            <source>Vendors who look out only for themselves seldom catch him. This sees to it that they never do.</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Verkäufer, die nur an sich denken, fassen ihn selten. Dies sorgt dafür, dass es ihnen nie gelingt.</translation>
        </message>
        <message>
            <source>The boy is afraid of nothing, but his grandfather's safety counts for him.</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Der Junge fürchtet nichts, aber die Sicherheit seines Großvaters zählt für ihn.</translation>
        </message>
        <message>
            <source>Watching the fire</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Beobachtet das Feuer</translation>
        </message>
        <message>
            <source>Minding the stand</source>
            <extracomment>examples/city-block.trp</extracomment>
            <translation>Hütet den Stand</translation>
        </message>
        <message>
            <source>A fire alarm at the university</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Feueralarm in der Universität</translation>
        </message>
        <message>
            <source>Three floors live their day until the alarm sounds. Move alarm_at, or shut a stair, and see how long they take to clear.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Auf drei Geschossen läuft der Alltag, bis der Alarm ertönt. Verschieben Sie alarm_at oder sperren Sie eine Treppe, und sehen Sie, wie lange die Räumung dauert.</translation>
        </message>
        <message>
            <source>When the alarm sounds. The day is lived until then.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Wann der Alarm ertönt. Bis dahin läuft der Alltag.</translation>
        </message>
        <message>
            <source>A way out that cannot be used.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Ein Fluchtweg, der nicht nutzbar ist.</translation>
        </message>
        <message>
            <source>How long after the alarm it is lost. People find out by seeing it.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Wie lange nach dem Alarm er ausfällt. Die Personen merken es, wenn sie es sehen.</translation>
        </message>
        <message>
            <source>Whether it is shut from the morning on instead, which everybody knows.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Ob er stattdessen schon ab dem Morgen gesperrt ist, was dann alle wissen.</translation>
        </message>
        <message>
            <source>The width of the west and the east stair.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Die Breite der West- und der Osttreppe.</translation>
        </message>
        <message>
            <source>How many of the students and staff have reduced mobility.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Wie viele der Studierenden und Beschäftigten in ihrer Mobilität eingeschränkt sind.</translation>
        </message>
        <message>
            <source>How many of the students wear headphones in the library.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Wie viele der Studierenden in der Bibliothek Kopfhörer tragen.</translation>
        </message>
        <message>
            <source>Those on their feet react first, and then those in a lecture. Work, a meal and the lavatory are harder to leave.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Wer steht oder geht, reagiert zuerst, dann, wer in einer Vorlesung sitzt. Von Arbeit, Essen und Toilette löst man sich schwerer.</translation>
        </message>
        <message>
            <source>Until the last person is out of the building.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Bis die letzte Person das Gebäude verlassen hat.</translation>
        </message>
        <message>
            <source>The same, without the wardens and those who are taken down in an evacuation chair.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Dasselbe ohne die Räumungshelfer und die, die im Evakuierungsstuhl hinuntergebracht werden.</translation>
        </message>
        <message>
            <source>Where the great hall's front door meets the west stair.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Wo die vordere Tür des großen Hörsaals auf die Westtreppe trifft.</translation>
        </message>
        <message>
            <source>How full the building is, all day.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Wie voll das Gebäude über den Tag ist.</translation>
        </message>
        <message>
            <source>Like Sit, but with little patience, since there are other things to do.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Wie Sit, aber mit wenig Geduld, da es noch anderes zu tun gibt.</translation>
        </message>
        <message>
            <source>Studying in {room}</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Lernt in {room}</translation>
        </message>
        <message>
            <source>Chatting in {room}</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Plaudert in {room}</translation>
        </message>
        <message>
            <source>A foyer or a landing.</source>
            <extracomment>examples/evacuation.trp</extracomment>
            <translation>Ein Foyer oder ein Treppenabsatz.</translation>
        </message>
        <message>
            <source>Football</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Fußball</translation>
        </message>
        <message>
            <source>Four against three in a cage. Nobody is told where to run: a few motors pull at each player, and goals follow.</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Vier gegen drei im Käfig. Niemandem wird gesagt, wohin er laufen soll: An jedem Spieler ziehen ein paar Motoren, und so fallen Tore.</translation>
        </message>
        <message>
            <source>How far wide of its mark a kick may go.</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Wie weit ein Schuss sein Ziel verfehlen darf.</translation>
        </message>
        <message>
            <source>The motors do the running.</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Das Laufen übernehmen die Motoren.</translation>
        </message>
        <message>
            <source>Running with the play</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Läuft mit dem Spiel</translation>
        </message>
        <message>
            <source>Bringing the ball back</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Holt den Ball zurück</translation>
        </message>
        <message>
            <source>Celebrating</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Feiert</translation>
        </message>
        <message>
            <source>{Match.reds} : {Match.blues}!</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>{Match.reds} : {Match.blues}!</translation>
        </message>
        <message>
            <source>The nearest of each side runs to just behind the ball.</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Aus jeder Mannschaft rennt der Nächste dicht hinter den Ball.</translation>
        </message>
        <message>
            <source>Signals pan it after the ball.</source>
            <extracomment>examples/football.trp</extracomment>
            <translation>Signale schwenken sie dem Ball nach.</translation>
        </message>
        <message>
            <source>March</source>
            <extracomment>examples/march.trp</extracomment>
            <translation>Demonstration</translation>
        </message>
        <message>
            <source>A column comes down a street past a line of stewards, a cyclist falls, and those nearby react.</source>
            <extracomment>examples/march.trp</extracomment>
            <translation>Eine Kolonne zieht an Ordnern vorbei, ein Radfahrer stürzt, und man reagiert.</translation>
        </message>
        <message>
            <source>I'm all right, thanks!</source>
            <extracomment>examples/march.trp</extracomment>
            <translation>Alles in Ordnung, danke!</translation>
        </message>
        <message>
            <source>Falling off</source>
            <extracomment>examples/march.trp</extracomment>
            <translation>Stürzt</translation>
        </message>
        <message>
            <source>Helping {fallen}</source>
            <extracomment>examples/march.trp</extracomment>
            <translation>Hilft {fallen}</translation>
        </message>
        <message>
            <source>Are you hurt?</source>
            <extracomment>examples/march.trp</extracomment>
            <translation>Sind Sie verletzt?</translation>
        </message>
        <message>
            <source>Platform</source>
            <extracomment>examples/platform.trp</extracomment>
            <translation>Bahnsteig</translation>
        </message>
        <message>
            <source>A train every ten minutes. People get off before others board.</source>
            <extracomment>examples/platform.trp</extracomment>
            <translation>Alle zehn Minuten ein Zug. Erst wird ausgestiegen, dann eingestiegen.</translation>
        </message>
        <message>
            <source>How many come to catch a train each minute.</source>
            <extracomment>examples/platform.trp</extracomment>
            <translation>Wie viele pro Minute zum Zug kommen.</translation>
        </message>
        <message>
            <source>How many a train holds.</source>
            <extracomment>examples/platform.trp</extracomment>
            <translation>Wie viele ein Zug fasst.</translation>
        </message>
        <message>
            <source>Standing at the platform</source>
            <extracomment>examples/platform.trp</extracomment>
            <translation>Steht am Bahnsteig</translation>
        </message>
        <message>
            <source>Plaza</source>
            <extracomment>examples/plaza.trp</extracomment>
            <translation>Stadtplatz</translation>
        </message>
        <message>
            <source>A crowd in a town square, which grows to keep half a person to the square metre.</source>
            <extracomment>examples/plaza.trp</extracomment>
            <translation>Eine Menge auf einem Platz, der mitwächst: 2 m² für jede Person.</translation>
        </message>
        <message>
            <source>How many are in the square.</source>
            <extracomment>examples/plaza.trp</extracomment>
            <translation>Wie viele auf dem Platz sind.</translation>
        </message>
        <message>
            <source>Saturday on Linden Street</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Samstag in der Lindenstraße</translation>
        </message>
        <message>
            <source>A street corner with shops, a market and a park, and the people and cars that pass through.</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Eine Straßenecke mit Läden, Markt und Park, mit Passanten und Autos.</translation>
        </message>
        <message>
            <source>How far an errand takes someone, as the crow flies.</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Wie weit eine Besorgung jemanden führt, in Luftlinie.</translation>
        </message>
        <message>
            <source>How many others are there before them.</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Wie viele andere vorher dran sind.</translation>
        </message>
        <message>
            <source>Buys at whichever stall is less trouble.</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Kauft an dem Stand, der weniger Mühe macht.</translation>
        </message>
        <message>
            <source>Shopping at the market</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Kauft auf dem Markt ein</translation>
        </message>
        <message>
            <source>Buying at {stall}</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Kauft bei {stall}</translation>
        </message>
        <message>
            <source>Staying with {adult}</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Bleibt bei {adult}</translation>
        </message>
        <message>
            <source>Calling out</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Ruft</translation>
        </message>
        <message>
            <source>Friends who recognise each other shake hands, and go on.</source>
            <extracomment>examples/sidewalk.trp</extracomment>
            <translation>Freunde, die sich erkennen, geben sich die Hand und gehen weiter.</translation>
        </message>
        <message>
            <source>Station</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Bahnhof</translation>
        </message>
        <message>
            <source>Commuters greet, chat and pair up, until a woman faints. Decision networks settle who does what.</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Pendler plaudern, bis eine Frau umkippt. Netze entscheiden, wer was tut.</translation>
        </message>
        <message>
            <source>How much the commuters want to help, on average.</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Wie hilfsbereit die Pendler im Mittel sind.</translation>
        </message>
        <message>
            <source>How many come into the station each minute.</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Wie viele pro Minute in den Bahnhof kommen.</translation>
        </message>
        <message>
            <source>Is not frightened by a collapse, and is readier than most to help.</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Erschrickt nicht, wenn jemand zusammenbricht, und hilft eher als die meisten.</translation>
        </message>
        <message>
            <source>Reading the departures</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Liest die Abfahrtstafel</translation>
        </message>
        <message>
            <source>Waiting for a train</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Wartet auf einen Zug</translation>
        </message>
        <message>
            <source>A board of trains, high on a wall. Its colour is that of the heading.</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Eine Zugtafel hoch an der Wand. Die Farbe ist die der Kopfzeile.</translation>
        </message>
        <message>
            <source>Coffee and newspapers. Its colour is that of the awning.</source>
            <extracomment>examples/station.trp</extracomment>
            <translation>Kaffee und Zeitungen. Die Farbe ist die der Markise.</translation>
        </message>
        <message>
            <source>Stealth</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Anschleichen</translation>
        </message>
        <message>
            <source>Fred sneaks up on Lefty, who is asleep on his feet. The quieter Fred is, the higher Lefty jumps.</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Fred schleicht sich an Lefty heran, der im Stehen schläft. Je leiser Fred ist, desto höher springt Lefty.</translation>
        </message>
        <message>
            <source>How fast Fred comes up.</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Wie schnell Fred sich nähert.</translation>
        </message>
        <message>
            <source>Creeps up on Lefty and taps his shoulder, unless you steer him yourself.</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Schleicht sich an Lefty heran und tippt ihm auf die Schulter, sofern Sie ihn nicht selbst steuern.</translation>
        </message>
        <message>
            <source>Sneaking up on Lefty</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Schleicht sich an Lefty an</translation>
        </message>
        <message>
            <source>Boo!</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Buh!</translation>
        </message>
        <message>
            <source>Ha ha!</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Haha!</translation>
        </message>
        <message>
            <source>Noise rouses him and quiet lulls him. The deeper he sleeps, the more a touch startles him.</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Lärm weckt ihn, Stille schläfert ihn ein. Je tiefer er schläft, desto mehr erschreckt ihn eine Berührung.</translation>
        </message>
        <message>
            <source>Asleep on his feet</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Schläft im Stehen</translation>
        </message>
        <message>
            <source>Startled</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Erschrocken</translation>
        </message>
        <message>
            <source>#$%!</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>#$%!</translation>
        </message>
        <message>
            <source>Signals carry it along beside Fred, draw it in as he gets near, and tilt it up with the jump.</source>
            <extracomment>examples/stealth.trp</extracomment>
            <translation>Signale führen sie neben Fred her, holen sie heran, wenn er näher kommt, und neigen sie mit dem Sprung nach oben.</translation>
        </message>
        <message>
            <source>A day in town</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Ein Tag in der Stadt</translation>
        </message>
        <message>
            <source>A thousand people go about their Monday among the traffic, until two cars collide. Only that is asked for.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Tausend Menschen gehen mitten im Verkehr ihrem Montag nach, bis zwei Autos zusammenstoßen. Nur das ist verlangt.</translation>
        </message>
        <message>
            <source>How much of the day is simulated, from noon.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Wie viel vom Tag simuliert wird, von Mittag an.</translation>
        </message>
        <message>
            <source>Of the thousand people.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Anteil an den tausend Menschen.</translation>
        </message>
        <message>
            <source>Two cars collide at the crossroads.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Zwei Autos stoßen an der Kreuzung zusammen.</translation>
        </message>
        <message>
            <source>She has skipped breakfast, and has a lecture across the road in two minutes.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Sie hat nicht gefrühstückt und hat in zwei Minuten eine Vorlesung auf der anderen Straßenseite.</translation>
        </message>
        <message>
            <source>Anybody who has a day to get through.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Jeder, der einen Tag zu bewältigen hat.</translation>
        </message>
        <message>
            <source>Having a hot dog from {stand}</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Isst einen Hotdog von {stand}</translation>
        </message>
        <message>
            <source>Minding {pitch}</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Hütet {pitch}</translation>
        </message>
        <message>
            <source>Joins somebody who is hanging about there, or else waits to be joined.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Gesellt sich zu jemandem, der dort herumsteht, oder wartet auf Gesellschaft.</translation>
        </message>
        <message>
            <source>Passing the time in {haunt}</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Vertreibt sich die Zeit in {haunt}</translation>
        </message>
        <message>
            <source>Hanging about</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Steht herum</translation>
        </message>
        <message>
            <source>Shopping at {window}</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Kauft bei {window} ein</translation>
        </message>
        <message>
            <source>Resting on a bench</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Ruht sich auf einer Bank aus</translation>
        </message>
        <message>
            <source>A wreck stands until it has been put out and cooled down, and is then cleared away.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Ein Wrack bleibt stehen, bis es gelöscht und abgekühlt ist, und wird dann weggeräumt.</translation>
        </message>
        <message>
            <source>The lights are red all round until the wrecks are gone.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Die Ampeln zeigen ringsum Rot, bis die Wracks fort sind.</translation>
        </message>
        <message>
            <source>Gets out of a burning car and off the road, collapses, and later goes home.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Steigt aus einem brennenden Auto, verlässt die Fahrbahn, bricht zusammen und geht später nach Hause.</translation>
        </message>
        <message>
            <source>Turns round to the wreck, and makes up their mind. A blaze can be seen from further off than a face.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Dreht sich zum Wrack um und entscheidet sich. Ein Brand ist weiter zu sehen als ein Gesicht.</translation>
        </message>
        <message>
            <source>Taking stock of the crash</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Macht sich ein Bild vom Unfall</translation>
        </message>
        <message>
            <source>Phoning for help</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Ruft telefonisch Hilfe</translation>
        </message>
        <message>
            <source>Two friends who are both shaken hug, unless a road lies between them.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Zwei Freunde, die beide erschüttert sind, umarmen sich, wenn keine Straße zwischen ihnen liegt.</translation>
        </message>
        <message>
            <source>Where people stand about in their free time.</source>
            <extracomment>examples/town-day.trp</extracomment>
            <translation>Wo man in der Freizeit herumsteht.</translation>
        </message>
        <message>
            <source>A Monday at the university</source>
            <extracomment>examples/university.trp</extracomment>
            <translation>Ein Montag an der Universität</translation>
        </message>
        <message>
            <source>One floor and its people over a working day: a timetable, hunger and thirst, chance meetings, and things that break.</source>
            <extracomment>examples/university.trp</extracomment>
            <translation>Ein Tag auf einer Etage: Stundenplan, Hunger, Begegnungen und Pannen.</translation>
        </message>
        <message>
            <source>Whether the north corridor is shut for part of the day.</source>
            <extracomment>examples/university.trp</extracomment>
            <translation>Ob der Nordflur einen Teil des Tages gesperrt ist.</translation>
        </message>
        <message>
            <source>Anybody who belongs to the university.</source>
            <extracomment>examples/university.trp</extracomment>
            <translation>Jeder, der zur Universität gehört.</translation>
        </message>
        <message>
            <source>Printing at {machine}</source>
            <extracomment>examples/university.trp</extracomment>
            <translation>Druckt an {machine}</translation>
        </message>
        <message>
            <source>Inspecting {machine}</source>
            <extracomment>examples/university.trp</extracomment>
            <translation>Prüft {machine}</translation>
        </message>
        <message>
            <source>Only what they have seen to be broken, or been told of.</source>
            <extracomment>examples/university.trp</extracomment>
            <translation>Nur was sie selbst defekt gesehen oder erzählt bekommen haben.</translation>
        </message>
        <message>
            <source>A corridor or a lobby.</source>
            <extracomment>examples/university.trp</extracomment>
            <translation>Ein Flur oder ein Foyer.</translation>
        </message>
        <message>
            <source>Ward</source>
            <extracomment>examples/ward.trp</extracomment>
            <translation>Krankenstation</translation>
        </message>
        <message>
            <source>An afternoon shift: rounds, a call bell, visitors, and two porters who move a bed.</source>
            <extracomment>examples/ward.trp</extracomment>
            <translation>Eine Spätschicht: Rundgänge, eine Klingel, Besucher und zwei Pfleger, die ein Bett verlegen.</translation>
        </message>
        <message>
            <source>The most visitors that a patient has.</source>
            <extracomment>examples/ward.trp</extracomment>
            <translation>Wie viele Besucher ein Patient höchstens hat.</translation>
        </message>
        <message>
            <source>On her round</source>
            <extracomment>examples/ward.trp</extracomment>
            <translation>Auf ihrer Runde</translation>
        </message>
        <message>
            <source>Checking on {patient}</source>
            <extracomment>examples/ward.trp</extracomment>
            <translation>Sieht nach {patient}</translation>
        </message>
        <message>
            <source>Visiting {patient}</source>
            <extracomment>examples/ward.trp</extracomment>
            <translation>Besucht {patient}</translation>
        </message>
        <message>
            <source>Taking {bed} to X-ray</source>
            <extracomment>examples/ward.trp</extracomment>
            <translation>Bringt {bed} zum Röntgen</translation>
        </message>
    </context>
</TS>
