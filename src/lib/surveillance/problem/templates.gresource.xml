<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridsmith/problems/surveillance">
    <file>every_layout.py.in</file>
    <file>solve.c.in</file>
    <file>statement.en.md.in</file>
    <file>statement.ko.md.in</file>
    <file>validate.c.in</file>
  </gresource>
</gresources>
