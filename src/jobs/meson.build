jobs_sources = files(
  'task-queue.c',
  'worker.c',
)
