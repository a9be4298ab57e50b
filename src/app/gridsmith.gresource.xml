<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridsmith/Gridsmith">
    <file>style.css</file>
    <file>canvas/menus.ui</file>
    <file>canvas/size-button.ui</file>
    <file>canvas/status-bar.ui</file>
    <file>canvas/toolbar.ui</file>
    <file>cases/case-dialog.ui</file>
    <file>cases/case-list.ui</file>
    <file>cases/case-row.ui</file>
    <file>editor-page.ui</file>
    <file>export/export-dialog.ui</file>
    <file>judge/audit-panel.ui</file>
    <file>judge/audit-row.ui</file>
    <file>judge/fault-view.ui</file>
    <file>judge/generate-dialog.ui</file>
    <file>judge/test-dialog.ui</file>
    <file>examples/floor-plan.gridsmith</file>
    <file>examples/lecture-halls.gridsmith</file>
    <file>examples/meet-the-cameras.gridsmith</file>
    <file>examples/meet-the-groups.gridsmith</file>
    <file>examples/tricky-offices.gridsmith</file>
    <file>files/notice-bar.ui</file>
    <file>files/refusal-dialog.ui</file>
    <file>files/start-card.ui</file>
    <file>files/start-page.ui</file>
    <file>pane/answer-card.ui</file>
    <file>pane/answer-pane.ui</file>
    <file>pane/attempt-card.ui</file>
    <file>pane/checks.ui</file>
    <file>properties-dialog.ui</file>
    <file>puzzles/camera-list.ui</file>
    <file>puzzles/gallery.ui</file>
    <file>puzzles/group-panel.ui</file>
    <file>rules-dialog.ui</file>
    <file>shortcuts.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/app/gridsmith/Gridsmith/icons/scalable/actions">
    <file alias="filter-symbolic.svg">icons/filter-symbolic.svg</file>
    <file alias="random-symbolic.svg">icons/random-symbolic.svg</file>
    <file alias="tool-brush-symbolic.svg">icons/tool-brush-symbolic.svg</file>
    <file alias="tool-fill-symbolic.svg">icons/tool-fill-symbolic.svg</file>
    <file alias="tool-rectangle-symbolic.svg">icons/tool-rectangle-symbolic.svg</file>
    <file alias="tool-select-symbolic.svg">icons/tool-select-symbolic.svg</file>
  </gresource>
  <gresource prefix="/app/gridsmith/Gridsmith/icons/scalable/apps">
    <file alias="app.gridsmith.Gridsmith.svg">icons/scalable/apps/app.gridsmith.Gridsmith.svg</file>
  </gresource>
</gresources>
