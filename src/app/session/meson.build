app_sources += files(
  'case-answers.c',
  'click-preview.c',
  'draft-file.c',
  'draft.c',
  'drag.c',
  'live-scene.c',
  'origin.c',
  'workspace.c',
)
