<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-orbat-game">
    <comment>Orbat saved game</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.orbatgame"/>
  </mime-type>
  <mime-type type="text/x-orbat-deck">
    <comment>Deck list</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.dec"/>
    <glob pattern="*.dek"/>
    <glob pattern="*.dck"/>
    <glob pattern="*.mwDeck"/>
  </mime-type>
  <mime-type type="application/x-cockatrice">
    <comment>Cockatrice deck</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.cod"/>
  </mime-type>
  <mime-type type="application/x-octgn-deck">
    <comment>OCTGN deck</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.o8d"/>
  </mime-type>
</mime-info>
