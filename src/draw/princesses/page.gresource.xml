<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridsmith/page/princesses">
    <file>hints.js</file>
    <file>page.css</file>
    <file>page.js</file>
  </gresource>
</gresources>
