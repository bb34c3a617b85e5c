/** A command that plays the WAV file named by `TETRIS_TUNE`, and stops when its stdin closes. */
export type Player = readonly [command: string, ...args: string[]];

// However the game ends, even by SIGKILL, the system closes its end of the pipe. That wakes the
// watcher, which deletes the file and ends this process group: the shell, the player and itself.
const WATCHED = `
exec 3<&0
{ read -r _ <&3; rm -f "$TETRIS_TUNE"; kill -KILL 0; } &
"$@" "$TETRIS_TUNE" </dev/null`;

const POWERSHELL = [
  "$tune = New-Object System.Media.SoundPlayer $env:TETRIS_TUNE",
  "$tune.Load()",
  "Remove-Item -LiteralPath $env:TETRIS_TUNE",
  "$tune.Play()",
  "[void][Console]::OpenStandardInput().ReadAsync((New-Object byte[] 1), 0, 1).Wait([int]$env:TETRIS_TUNE_MS)",
].join("; ");

const UNIX = [
  "paplay",
  "pw-play",
  "aplay -q",
  "play -q",
  "mpv --no-video --no-terminal",
  "ffplay -nodisp -autoexit -loglevel quiet",
];

/** The system's players, in the order to try them. */
export function playersFor(platform: NodeJS.Platform): Player[] {
  if (platform === "win32") {
    return [["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", POWERSHELL]];
  }
  const commands = platform === "darwin" ? ["afplay"] : UNIX;
  return commands.map((command) => ["/bin/sh", "-c", WATCHED, "sh", ...command.split(" ")]);
}
