<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridsmith/page">
    <file>page.css</file>
    <file>page.html</file>
    <file>page.js</file>
    <file>parts.js</file>
  </gresource>
</gresources>
