import Glibc

/// Names of files, and the folders that hold them.
public enum FileSystem {
    /// As many as the kernel follows.
    private static let linkLimit = 40

    /// Returns whether anything has this name.
    public static func exists(_ path: String) -> Bool { FileStatus(of: path) != nil }

    /// Returns the folder that a path lies in.
    public static func folder(of path: String) -> String {
        guard let slash = path.lastIndex(of: "/") else { return "." }
        return slash == path.startIndex ? "/" : String(path[..<slash])
    }

    /// Returns the last part of a path.
    public static func name(of path: String) -> String { String(path.split(separator: "/").last ?? "") }

    /// Returns whether writing to one path would change the plain file at the other, which need not exist yet.
    public static func isSameFile(_ first: String, _ second: String) -> Bool {
        switch (FileStatus(of: first), FileStatus(of: second)) {
        case (let first?, let second?): first.isRegular && first.identity == second.identity
        case (nil, nil): resolving(first) == resolving(second)
        default: false
        }
    }

    /// Returns the paths of what a folder holds; none if it cannot be read.
    public static func contents(of folder: String) -> [String] {
        guard let directory = opendir(folder) else { return [] }
        defer { closedir(directory) }
        let nameOffset = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0
        var paths: [String] = []
        while let entry = readdir(directory) {
            let name = String(cString: (UnsafeRawPointer(entry) + nameOffset).assumingMemoryBound(to: CChar.self))
            if name != ".", name != ".." { paths.append("\(folder)/\(name)") }
        }
        return paths
    }

    /// Makes the folders that a path lies in, as far as that is possible.
    public static func makeFolders(above path: String) {
        for slash in path.indices.dropFirst() where path[slash] == "/" { mkdir(String(path[..<slash]), 0o777) }
    }

    /// Gives a file another name.
    public static func move(_ path: String, to destination: String) throws(SystemError) {
        guard rename(path, destination) == 0 else { throw SystemError(path, failedTo: "move it") }
    }

    /// Makes a file count as changed now.
    public static func touch(_ path: String) { utimensat(AT_FDCWD, path, nil, 0) }

    /// Returns the absolute path without symbolic links, also of a file that is still to be made.
    public static func resolving(_ path: String) -> String {
        var path = path
        for _ in 0..<linkLimit {
            guard let target = target(ofLink: path) else { break }
            path = target.hasPrefix("/") ? target : "\(folder(of: path))/\(target)"
        }
        guard let realFolder = realpath(folder(of: path), nil) else { return path }
        defer { free(realFolder) }
        return "\(String(cString: realFolder))/\(name(of: path))"
    }

    /// Removes a file, if it is there.
    public static func remove(_ path: String) { unlink(path) }

    /// Links are removed, and not followed.
    package static func removeWithContents(_ path: String) {
        guard unlink(path) != 0 else { return }
        contents(of: path).forEach(removeWithContents)
        rmdir(path)
    }

    private static func target(ofLink path: String) -> String? {
        // Swift 6.0 passes a wrong address for an array of UInt8 where C writes to chars.
        var text = [CChar](repeating: 0, count: Int(PATH_MAX))
        let length = readlink(path, &text, text.count)
        return length > 0 ? text.prefix(length).withUnsafeBytes { String(decoding: $0, as: UTF8.self) } : nil
    }
}
