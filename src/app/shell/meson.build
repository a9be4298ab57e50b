app_sources += files(
  'application.c',
  'board-actions.c',
  'case-actions.c',
  'clipboard.c',
  'dialog-actions.c',
  'editor-page.c',
  'examples.c',
  'file-actions.c',
  'game-actions.c',
  'keys.c',
  'opening.c',
  'saving.c',
  'start-page.c',
  'window.c',
)
app_templates += [
  'shell/editor-page.ui',
  'shell/shortcuts.ui',
  'shell/start-card.ui',
  'shell/start-page.ui',
  'shell/window.ui',
]
