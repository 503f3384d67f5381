// Preloaded into a process, to print its peak resident kilobytes as it ends.
import {readFileSync} from 'node:fs';

// On Linux, maxRSS starts from that of the parent.
const peak = () =>
  process.platform === 'linux'
    ? readFileSync('/proc/self/status', 'utf8').match(/VmHWM:\s*(\d+)/)[1]
    : process.resourceUsage().maxRSS;

process.on('exit', () => console.error(String(peak())));
