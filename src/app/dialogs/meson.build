app_sources += files(
  'case-dialog.c',
  'export/export-dialog.c',
  'export/exporters.c',
  'export/pack-options.c',
  'export/print.c',
  'export/request.c',
  'generate/generate-dialog.c',
  'properties-dialog.c',
  'rules-dialog.c',
  'test/report-view.c',
  'test/test-dialog.c',
)
app_templates += [
  'dialogs/case-dialog.ui',
  'dialogs/export/export-dialog.ui',
  'dialogs/generate/generate-dialog.ui',
  'dialogs/properties-dialog.ui',
  'dialogs/rules-dialog.ui',
  'dialogs/test/report-view.ui',
  'dialogs/test/test-dialog.ui',
]
