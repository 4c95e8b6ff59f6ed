compat_sources = files(
  'dialogs.c',
  'shortcuts.c',
  'widget.c',
)
