<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridsmith/packs">
    <file>princesses/problem.en.tex.in</file>
    <file>princesses/solve.c.in</file>
    <file>princesses/validate.c.in</file>
    <file>surveillance/problem.en.tex.in</file>
    <file>surveillance/solve.c.in</file>
    <file>surveillance/validate.c.in</file>
  </gresource>
</gresources>
