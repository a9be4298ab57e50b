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
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>Paths of the files opened or saved last, newest first</summary>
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
    <key name="generate-settings" type="a{sv}">
      <default>{}</default>
      <summary>The settings of the Generate Cases dialog, for each puzzle</summary>
    </key>
    <key name="export-kind" type="s">
      <choices>
        <choice value="text"/>
        <choice value="picture"/>
        <choice value="page"/>
        <choice value="booklet"/>
        <choice value="pack"/>
      </choices>
      <default>'text'</default>
      <summary>The page of the Export dialog</summary>
    </key>
    <key name="export-cases" type="s">
      <choices>
        <choice value="current"/>
        <choice value="all"/>
      </choices>
      <default>'current'</default>
      <summary>Which cases are exported as judge text</summary>
    </key>
    <key name="export-picture-format" type="s">
      <choices>
        <choice value=".png"/>
        <choice value=".svg"/>
        <choice value=".pdf"/>
      </choices>
      <default>'.png'</default>
      <summary>The format of an exported picture</summary>
    </key>
    <key name="export-overlay" type="b">
      <default>true</default>
      <summary>Whether an exported picture has the overlay</summary>
    </key>
    <key name="export-captions" type="b">
      <default>true</default>
      <summary>Whether an exported picture has the title and the answer</summary>
    </key>
    <key name="export-greyscale" type="b">
      <default>false</default>
      <summary>Whether an exported picture is in greyscale</summary>
    </key>
    <key name="export-answer-key" type="b">
      <default>true</default>
      <summary>Whether a booklet has an answer key</summary>
    </key>
    <key name="export-steps" type="b">
      <default>false</default>
      <summary>Whether the answer key has the steps</summary>
    </key>
    <key name="export-goals" type="b">
      <default>false</default>
      <summary>Whether a booklet states each goal</summary>
    </key>
    <key name="export-per-page" type="u">
      <range min="1" max="12"/>
      <default>4</default>
      <summary>The puzzles on each page of a booklet</summary>
    </key>
    <key name="export-paper" type="s">
      <default>''</default>
      <summary>The paper of a booklet, or empty for the region’s</summary>
    </key>
    <key name="export-hints" type="b">
      <default>true</default>
      <summary>Whether a web page has hints</summary>
    </key>
    <key name="export-pack-format" type="s">
      <default>'zip'</default>
      <summary>The format of a test pack</summary>
    </key>
    <key name="export-pack-language" type="s">
      <default>''</default>
      <summary>The language of a test pack’s statement, or empty for the interface’s</summary>
    </key>
    <key name="last-export" type="ay">
      <default>b''</default>
      <summary>The path of the last export, beside which the next is offered</summary>
    </key>
  </schema>
</schemalist>
