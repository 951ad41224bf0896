<?xml version="1.0" encoding="UTF-8"?>
<!-- An SQLite file has its application_id at byte 68. The priority of 60 puts these before SQLite's own type. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-troupe-scenario">
    <comment>Troupe scenario</comment>
    <comment xml:lang="de">Troupe-Szenario</comment>
    <sub-class-of type="text/plain"/>
    <icon name="troupe"/>
    <glob pattern="*.trp"/>
  </mime-type>
  <mime-type type="application/x-troupe-project">
    <comment>Troupe project</comment>
    <comment xml:lang="de">Troupe-Projekt</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="troupe"/>
    <glob pattern="*.troupe"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x54727050"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-troupe-take">
    <comment>Troupe take</comment>
    <comment xml:lang="de">Troupe-Aufnahme</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="troupe"/>
    <glob pattern="*.take"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x54727054"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
