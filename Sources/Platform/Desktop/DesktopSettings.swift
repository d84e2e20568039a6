import CFingertipAtk
import FingertipPosix
import Glibc

extension SessionBus {
    private static let portal = Object(
        service: "org.freedesktop.portal.Desktop", path: "/org/freedesktop/portal/desktop")
    private static let accessibility = Object(service: "org.a11y.Bus", path: "/org/a11y/bus")

    /// Whether KWin has been given a keyboard for the screen, or squeekboard is running.
    package var hasOnScreenKeyboard: Bool {
        func property(_ name: String, of interface: String, in object: Object) -> Int? {
            number(
                from: object, interface: "org.freedesktop.DBus.Properties", method: "Get", arguments: (interface, name))
        }
        let kwin = Object(service: "org.kde.KWin", path: "/VirtualKeyboard")
        let squeekboard = Object(service: "sm.puri.OSK0", path: "/sm/puri/OSK0")
        return ["available", "enabled"].allSatisfy { property($0, of: "org.kde.kwin.VirtualKeyboard", in: kwin) == 1 }
            || property("Visible", of: "sm.puri.OSK0", in: squeekboard) != nil
    }

    /// Says whether the user prefers the dark appearance, now and whenever that may have changed.
    package func followColorScheme(_ handler: @escaping @MainActor (_ isDark: Bool) -> Void) {
        let read = { @MainActor [self] in
            let key = ("org.freedesktop.appearance", "color-scheme")
            handler(
                number(from: Self.portal, interface: "org.freedesktop.portal.Settings", method: "Read", arguments: key)
                    == 1)
        }
        follow(Self.portal, signal: "SettingChanged", handler: read)
        read()
    }

    /// Calls `handler` whenever a screen reader or a test tool may have turned accessibility on.
    package func whenAccessibilityIsOn(_ handler: @escaping @MainActor () -> Void) {
        follow(Self.accessibility, signal: "PropertiesChanged") { [self] in
            let isOn = ["IsEnabled", "ScreenReaderEnabled"].contains {
                number(
                    from: Self.accessibility, interface: "org.freedesktop.DBus.Properties", method: "Get",
                    arguments: ("org.a11y.Status", $0)) == 1
            }
            if isOn { handler() }
        }
    }
}

/// Tells, without any bus, when the session has one for accessibility: its launcher makes a folder for the socket.
package struct AccessibilityBusWatch {
    private let folder: String
    private let watch: Descriptor

    package init?() {
        guard let runtime = Program.variable("XDG_RUNTIME_DIR"),
            let watch = Descriptor(owning: inotify_init1(Int32(IN_CLOEXEC | IN_NONBLOCK)))
        else { return nil }
        inotify_add_watch(watch.rawValue, runtime, UInt32(IN_CREATE))
        folder = "\(runtime)/at-spi"
        self.watch = watch
    }

    /// Readable when it is worth asking again.
    package var descriptor: Int32 { watch.rawValue }

    package func isThere() -> Bool {
        var events = [UInt8](repeating: 0, count: 4096)
        while read(watch.rawValue, &events, events.count) > 0 {}
        return FileSystem.exists(folder)
    }
}
