import FingertipDescription
import Foundation

/// A built app as a package: its bundle in /usr/lib, a command, an icon and a launcher.
struct DebianPackage {
    let app: AppDescription
    let program: URL
    let architecture: String
    let kiosk: KioskFiles?

    /// From the bundle identifier, which no package of Debian's has for its name.
    var name: String {
        let identifier = info("CFBundleIdentifier") ?? "fingertip-app-\(app.name)"
        let plain = String(
            identifier.lowercased().map { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == ".") ? $0 : "-" }.prefix(
                100))
        return plain.contains(/^[a-z0-9].*[.-]/) ? plain : "fingertip-app-\(plain)"
    }

    /// It ends in the time of the build, so that apt takes each build for an update.
    var version: String {
        let numbers = ["CFBundleShortVersionString", "CFBundleVersion"].compactMap {
            info($0)?.firstMatch(of: /[0-9][0-9.]{0,30}/)?.0
        }
        let time = builtAt.formatted(
            .iso8601.year().month().day().dateSeparator(.omitted).time(includingFractionalSeconds: false).timeSeparator(
                .omitted))
        return (numbers.isEmpty ? "0" : numbers.joined(separator: "+")) + "-" + time.replacing("T", with: ".")
    }

    private let builtAt =
        ProcessInfo.processInfo.environment["SOURCE_DATE_EPOCH"].flatMap(Double.init).map(
            Date.init(timeIntervalSince1970:)) ?? Date()

    init(app: AppDescription, program: URL, architecture: String, kiosk: KioskFiles?) {
        self.app = app
        self.program = program
        self.architecture = architecture
        self.kiosk = kiosk
    }

    /// Writes it whole or not at all. The program is kept beside it, with the symbols that a debugger needs.
    func write(to output: URL) throws {
        let files = FileManager.default
        let tree = program.following("../../package-\(getpid())")
        defer { try? files.removeItem(at: tree) }
        try fill(tree)
        // Whatever the user's umask and the project's files say, the panel's users may read and may not write.
        try Tool.output(of: ["chmod", "-R", "u+w,go-w,a+rX", tree.path], toDo: "set the files' modes")
        let draft = output.appendingPathExtension("part")
        defer { try? files.removeItem(at: draft) }
        try Tool.output(
            of: ["dpkg-deb", "--root-owner-group", "-Zzstd", "-z9", "--build", tree.path, draft.path],
            toDo: "make the package")
        try ProjectFiles.write(
            try Data(contentsOf: program), to: output.deletingPathExtension().appendingPathExtension("debug"))
        guard rename(draft.path, output.path) == 0 else {
            throw Diagnostic(.error, String(cString: strerror(errno)), in: output)
        }
    }

    private func fill(_ tree: URL) throws {
        let installed = "/usr/lib/\(name)/\(program.lastPathComponent)"
        try tree.add(program.deletingLastPathComponent(), as: "usr/lib/\(name)")
        try tree.addLink(to: installed, as: "usr/bin/\(name)")
        let iconPath = icon.map { "usr/share/pixmaps/\(name).\($0.kind)" }
        if let icon, let iconPath { try tree.add(icon, as: iconPath) }
        let launcher: KeyValuePairs = [
            "Type": "Application", "Name": title.replacing("\\", with: "\\\\"), "Exec": "/usr/bin/\(name)",
            "Icon": iconPath.map { "/\($0)" } ?? "application-x-executable",
            "StartupWMClass": (info("CFBundleIdentifier") ?? program.lastPathComponent).replacing("\\", with: "\\\\"),
            "Categories": "Utility;",
        ]
        try ProjectFiles.write(
            "[Desktop Entry]\n" + launcher.map { "\($0.key)=\($0.value)\n" }.joined(),
            to: tree.appending(path: "usr/share/applications/\(name).desktop"))
        try kiosk?.add(to: tree, for: installed)
        try ProjectFiles.write(try control(for: tree), to: tree.appending(path: "DEBIAN/control"))
    }

    private func control(for tree: URL) throws -> String {
        let needs = try Dependencies(of: app, program: program, isKiosk: kiosk != nil)
        let variables = ProcessInfo.processInfo.environment
        let size = try Tool.output(of: ["du", "-sk", "--apparent-size", tree.path], toDo: "measure the package").prefix(
            while: \.isNumber)
        var fields = [
            ("Package", name), ("Version", version), ("Architecture", architecture),
            (
                "Maintainer",
                "\(variables["DEBFULLNAME"] ?? "The makers of \(title)") <\(variables["DEBEMAIL"] ?? "root@localhost")>"
                    .onOneLine
            ),
            ("Installed-Size", String(size)), ("Depends", needs.required.joined(separator: ", ")),
            ("Recommends", needs.recommended.joined(separator: ", ")),
        ]
        // A panel has one kiosk, and installing another takes the first away.
        if kiosk != nil { fields += ["Provides", "Conflicts", "Replaces"].map { ($0, "fingertip-kiosk") } }
        fields += [
            ("Section", "misc"), ("Priority", "optional"),
            ("Description", "\(title)\n An app for Wayland touchscreens, built with Fingertip."),
        ]
        return fields.map { "\($0): \($1)\n" }.joined()
    }

    private var title: String {
        info("CFBundleDisplayName") ?? info("CFBundleName") ?? program.lastPathComponent.onOneLine
    }

    /// The largest picture of the catalogue's app icon, but for its dark and tinted forms.
    private var icon: URL? {
        let sets = (app.modules.last?.resources ?? []).filter { $0.kind == "xcassets" }.flatMap {
            ProjectFiles.files(under: $0) { $0.kind == "appiconset" }
        }.filter { $0.kind == "appiconset" }
        guard let set = sets.first(where: { $0.stem == "AppIcon" }) ?? sets.first,
            let data = try? Data(contentsOf: set.appending(path: "Contents.json"))
        else { return nil }
        let entries =
            ((try? JSONSerialization.jsonObject(with: data)) as? [String: Any])?["images"] as? [[String: Any]] ?? []
        let names = entries.filter { $0["appearances"] == nil }.compactMap { $0["filename"] as? String }
        let pictures = ProjectFiles.entries(of: set).filter {
            names.contains($0.lastPathComponent) && ["png", "jpg", "jpeg"].contains($0.kind)
        }
        return pictures.max { (try? Data(contentsOf: $0))?.count ?? 0 < (try? Data(contentsOf: $1))?.count ?? 0 }
    }

    private func info(_ key: String) -> String? {
        (app.info[key] as? String).map(\.onOneLine).flatMap { $0.isEmpty ? nil : $0 }
    }
}

extension String {
    /// A line break in a name would start a field of the name's own choosing.
    fileprivate var onOneLine: String {
        components(separatedBy: .controlCharacters.union(.newlines)).joined(separator: " ").trimmingCharacters(
            in: .whitespaces)
    }
}

extension URL {
    /// Copies a file or a folder to a path beneath this one.
    func add(_ source: URL, as path: String) throws {
        try FileManager.default.copyItem(at: source.resolvingSymlinksInPath(), to: place(for: path))
    }

    func addLink(to target: String, as path: String) throws {
        try FileManager.default.createSymbolicLink(atPath: place(for: path).path, withDestinationPath: target)
    }

    private func place(for path: String) throws -> URL {
        try FileManager.default.createDirectory(
            at: following(path).deletingLastPathComponent(), withIntermediateDirectories: true)
        return following(path)
    }
}
