<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.gridsmith.Gridsmith" path="/app/gridsmith/Gridsmith/">
    <key name="window-width" type="i">
      <default>1280</default>
      <summary>Width of a new window</summary>
    </key>
    <key name="window-height" type="i">
      <default>800</default>
      <summary>Height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="show-cases" type="b">
      <default>true</default>
      <summary>Whether the list of cases is shown when there is room for it</summary>
    </key>
    <key name="show-answer" type="b">
      <default>true</default>
      <summary>Whether the answer pane is shown when there is room for it</summary>
    </key>
    <key name="show-overlay" type="b">
      <default>true</default>
      <summary>Whether a document opens with the reasons for the answer drawn on the board</summary>
    </key>
    <key name="show-heat" type="b">
      <default>true</default>
      <summary>Whether the Seven Princesses overlay includes the heat map</summary>
    </key>
  </schema>
</schemalist>
