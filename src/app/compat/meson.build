compat_sources = files(
  'dialogs.c',
  'files.c',
  'shortcuts.c',
  'widget.c',
)
