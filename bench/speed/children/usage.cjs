// Preloaded into each measured process, to tell on descriptor 3 what the process cost.
// It is CommonJS, since an ES module would start a loader that `node -e 0` does not.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));
}
