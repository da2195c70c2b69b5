<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.orbat.Orbat</id>
  <name>Orbat</name>
  <summary>Build, test and print decks for a WW2 card game</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Orbat is an unofficial workshop for Hearts of Iron: The Card Game. It keeps your cards, checks decks against the
      rules, prints proxy sheets, lets you playtest alone, and measures how good a deck is and which swap improves it.
    </p>
  </description>
  <launchable type="desktop-id">org.orbat.Orbat.desktop</launchable>
  <provides>
    <binary>orbat</binary>
    <binary>orbat-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
