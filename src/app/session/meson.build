# An open document, without GTK, so that it is tested without a display.
session_sources = files(
  'case-answers.c',
  'click-preview.c',
  'draft-file.c',
  'draft.c',
  'drag.c',
  'game.c',
  'live-grade.c',
  'live-scene.c',
  'origin.c',
  'recent.c',
  'session-list.c',
  'session.c',
  'trace-player.c',
  'walkthrough.c',
  'workspace-cases.c',
  'workspace.c',
)
session_dep = declare_dependency(
  link_with: static_library('gridsmith-session', session_sources, dependencies: draw_dep),
  dependencies: draw_dep,
)
