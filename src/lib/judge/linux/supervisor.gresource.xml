<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file alias="supervisor">supervisor.bin</file>
  </gresource>
</gresources>
