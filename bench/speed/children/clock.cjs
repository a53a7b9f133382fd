// Loaded before a server: answers each message from the benchmark with the CPU time used so far.
process.on('message', () => process.send(process.cpuUsage()));
