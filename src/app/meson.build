app_sources = files(
  'application.c',
  'canvas/canvas-keyboard.c',
  'canvas/canvas-pointer.c',
  'canvas/canvas.c',
  'canvas/legend.c',
  'canvas/marks.c',
  'canvas/size-button.c',
  'canvas/status-bar.c',
  'canvas/toolbar.c',
  'canvas/viewport.c',
  'cases/case-actions.c',
  'cases/case-answers.c',
  'cases/case-dialog.c',
  'cases/case-list.c',
  'cases/case-row.c',
  'editing/board-actions.c',
  'editing/clipboard.c',
  'editing/drag.c',
  'editing/forecast.c',
  'editing/live-scene.c',
  'editing/workspace.c',
  'editor-page.c',
  'keys.c',
  'pane/answer-card.c',
  'pane/answer-pane.c',
  'pane/attempt-card.c',
  'pane/checks.c',
  'properties-dialog.c',
  'puzzles/camera-list.c',
  'puzzles/camera-panel.c',
  'puzzles/gallery.c',
  'puzzles/group-browser.c',
  'puzzles/group-panel.c',
  'puzzles/princesses-view.c',
  'puzzles/puzzle-view.c',
  'puzzles/surveillance-view.c',
  'rules-dialog.c',
  'widgets/helpers.c',
  'widgets/lazy-list.c',
  'window.c',
)

app_resources = gnome.compile_resources('resources', 'gridsmith.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'gs',
)

# All but main(), so that the benchmark can open a real window too.
app_deps = [draw_dep, gtk_dep, adwaita_dep]
app_dep = declare_dependency(
  link_whole: static_library('gridsmith-app', app_sources, app_resources, dependencies: app_deps),
  dependencies: app_deps,
)

app = executable('gridsmith', 'main.c', dependencies: app_dep, install: true)
