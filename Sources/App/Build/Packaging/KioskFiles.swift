import FingertipDescription
import Foundation

/// What makes a panel boot into an app. The files are the same for every app, and find it by one link.
struct KioskFiles {
    private static let home = "usr/lib/fingertip-kiosk"
    private static let places: KeyValuePairs = [
        "start": "\(home)/start", "read-settings": "\(home)/read-settings",
        "fingertip-kiosk.conf": "etc/fingertip-kiosk.conf",
        "fingertip-kiosk.service": "usr/lib/systemd/system/fingertip-kiosk.service",
        "fingertip-compositor.service": "usr/lib/systemd/system/fingertip-compositor.service",
        "sysusers.conf": "usr/lib/sysusers.d/fingertip-kiosk.conf",
        "backlight.rules": "usr/lib/udev/rules.d/90-fingertip-kiosk.rules",
        "sysctl.conf": "usr/lib/sysctl.d/90-fingertip-kiosk.conf",
        "logind.conf": "usr/lib/systemd/logind.conf.d/fingertip-kiosk.conf",
        "postinst": "DEBIAN/postinst", "prerm": "DEBIAN/prerm", "postrm": "DEBIAN/postrm",
    ]

    let folder: URL
    let backtracer: URL

    func add(to tree: URL, for program: String) throws {
        for (name, place) in Self.places { try tree.add(folder.appending(path: name), as: place) }
        try tree.add(backtracer, as: "\(Self.home)/swift-backtrace")
        try tree.addLink(to: program, as: "\(Self.home)/app")
        try ProjectFiles.write("/etc/fingertip-kiosk.conf\n", to: tree.appending(path: "DEBIAN/conffiles"))
    }
}
