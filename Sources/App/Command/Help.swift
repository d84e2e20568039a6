import FingertipScenes

let version = "0.1.0"

private let sceneLines = Scene.allCases.map { scene in
    let padding = String(repeating: " ", count: 22 - scene.rawValue.count)
    return "  \(scene.rawValue)\(padding)\(scene.summary)"
}

let help = """
    Usage: fingertip run PROJECT [--target NAME] [--package NAME=FOLDER]... [--watch] [options]
           fingertip build PROJECT --output FILE.deb [--arch arm64] [--kiosk] [--yes]
           fingertip [SCENE] [options]
           fingertip paint [DRAWING] [--letters TEXT] [--predict] [options]
           fingertip export DRAWING OUT.png|OUT.svg [--scale N]
           fingertip export --all FOLDER [--scale N]
           fingertip check [--json] [--report FILE] [--strict] [options]
           fingertip inspect RECORDING [--json] [--report FILE] [--strict]
           fingertip convert RECORDING OUT.trace
           fingertip compare A.png B.png [--tolerance N] [--diff FILE]
           fingertip drive RECORDING [--size WxH] [--screenshot FILE] [--video FILE.gif] -- COMMAND...
           fingertip shrink RECORDING OUT.trace -- COMMAND...

    Scenes (with none, a home screen offers them):
    \(sceneLines.joined(separator: "\n"))

    Options:
      --fullscreen          Fill the screen; F11 switches, Ctrl+Q quits
      --target NAME         The app to run, if the project has several
      --package NAME=FOLDER A local copy of a Swift package that the project names
      --watch               Build and start the app again whenever a file is saved
      --output FILE         The package that build makes
      --arch NAME           The panel's processor: arm64 or amd64
      --kiosk               Make the panel boot into the app
      --yes                 Download what building for arm64 needs, without asking
      --lock                For small hands; to leave, hold two corners and follow the card
      --letters TEXT        The letters or words to trace in paint, in any script
      --predict             Show the ink in paint reaching to where the finger is about to be
      --size WxH            The size of the window, in points
      --record FILE         Write every touch to a trace
      --replay FILE         Play a recording in, scaled to the window, and exit at its end
      --device FILE         The evemu description of the recording's device, if it has none
      --screenshot FILE     Write the last frame as a PNG on exit, also when a signal ends the app
      --video FILE          Write a replay as an animated GIF
      --inspect FILE.html   Write a page of the views at F12, at SIGUSR1, or at the end of a replay
      --headless            Use no compositor: run on a virtual clock, as fast as possible
      --scale N             Pixels per point
      --all                 Export every drawing as a PNG
      --json                Print the report on a touchscreen as JSON
      --report FILE         Save that report as a web page
      --strict              Exit with status 1 if the touchscreen is faulty
      --tolerance N         How far a channel may differ in compare, from 0 to 255
      --diff FILE           Write a picture of where compare found differences
      -h, --help            Show this help
      --version             Show the version

    run builds and starts an iOS app: an .xcodeproj, a folder with one, or a Swift package.
    build makes a Debian package of it, for a panel that needs no Swift.
    paint reopens the latest drawing; DRAWING is a name among your drawings, or a path.
    inspect judges a RECORDING: a trace, or the output of evtest, evemu-record, libinput record,
    libinput debug-events or WAYLAND_DEBUG. It may be gzipped; - is standard input.
    drive plays a recording into any Wayland program, under a private Weston.
    shrink cuts a recording down to the touches that make a Fingertip app fail.

    Exit status: 0 done, 1 failed or the pictures differ, 2 wrong usage.
    """
