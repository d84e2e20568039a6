import Foundation

/// Reads the files of somebody's project, and writes what is made from them.
package enum ProjectFiles {
    /// In bytes. The largest project files and storyboards in use are a few megabytes.
    package static let sizeLimit = 32 << 20

    /// Refuses what is too large, and what a merge has left unfinished.
    package static func contents(of file: URL) throws(Diagnostic) -> Data {
        let data: Data
        do {
            data = try FileHandle(forReadingFrom: file).read(upToCount: sizeLimit + 1) ?? Data()
        } catch {
            throw Diagnostic(.error, "it cannot be read: \(error.localizedDescription)", in: file)
        }
        guard data.count <= sizeLimit else {
            throw Diagnostic(.error, "it is larger than the limit of \(sizeLimit >> 20) MB", in: file)
        }
        let newline = UInt8(ascii: "\n")
        if let mark = ([newline] + data).range(of: Data("\n<<<<<<< ".utf8)) {
            let line = data.prefix(mark.lowerBound).count { $0 == newline } + 1
            throw Diagnostic(.error, "a merge has left conflict marks here; resolve the conflict", in: file, line: line)
        }
        return data
    }

    /// Leaves a file alone if it would not change, so that the compiler does not take it for new.
    package static func write(_ data: Data, to file: URL) throws {
        guard FileManager.default.contents(atPath: file.path) != data else { return }
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: file, options: .atomic)
    }

    package static func write(_ text: String, to file: URL) throws { try write(Data(text.utf8), to: file) }

    /// Sorted, and without the hidden ones.
    package static func entries(of folder: URL) -> [URL] {
        let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return names.filter { !$0.hasPrefix(".") }.sorted().map { folder.appending(path: $0) }
    }

    /// The files in a folder and all beneath it. A folder for which `isWhole` holds is listed, and not entered.
    package static func files(under folder: URL, isWhole: (URL) -> Bool = { _ in false }) -> [URL] {
        var found: [URL] = []
        var unread = [folder]
        // Links can make a loop of folders.
        var entered: Set<String> = []
        while let next = unread.popLast() {
            if !next.isFolder || isWhole(next) {
                if next.exists { found.append(next) }
            } else if entered.insert(next.resolvingSymlinksInPath().path).inserted {
                unread += entries(of: next).reversed()
            }
        }
        return found
    }

    /// A Mac's disk ignores the case of letters, so a project may spell a path in another way than its files do.
    package static func locate(_ file: URL) -> URL? {
        guard !file.exists else { return file }
        return file.pathComponents.dropFirst().reduce(URL(filePath: "/")) { (folder: URL?, name) in
            guard let folder else { return nil }
            if folder.appending(path: name).exists { return folder.appending(path: name) }
            return entries(of: folder).first { $0.lastPathComponent.lowercased() == name.lowercased() }
        }
    }
}

extension URL {
    package var exists: Bool { FileManager.default.fileExists(atPath: path) }

    package var isFolder: Bool {
        var isFolder: ObjCBool = false
        return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) && isFolder.boolValue
    }

    /// The name without its extension.
    package var stem: String { deletingPathExtension().lastPathComponent }
    /// The extension, in small letters.
    package var kind: String { pathExtension.lowercased() }

    /// The language of the `.lproj` folder that it lies in.
    package var language: String? {
        deletingLastPathComponent().kind == "lproj" ? deletingLastPathComponent().stem : nil
    }

    /// A path that may be absolute, from this folder.
    package func following(_ path: String) -> URL {
        var names: [Substring] = []
        for name in (path.hasPrefix("/") ? path : "\(self.path)/\(path)").split(separator: "/") where name != "." {
            if name == ".." { _ = names.popLast() } else { names.append(name) }
        }
        return URL(filePath: "/" + names.joined(separator: "/"))
    }
}
