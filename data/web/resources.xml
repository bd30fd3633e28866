<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/web">
    <file>board.js</file>
    <file>memory.js</file>
    <file>page.css</file>
    <file>page.html</file>
    <file>page.js</file>
    <file>pointer.js</file>
    <file>rules.js</file>
  </gresource>
</gresources>
