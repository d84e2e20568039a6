import FingertipDescription
import Foundation

/// Fills an app's bundle. It copies only what has changed, and removes what the project no longer has.
package struct BundleWriter {
    private let bundle: URL
    /// The paths of all that belongs in it.
    private var wanted: Set<String> = []

    package init(_ bundle: URL) { self.bundle = bundle }

    /// Copies a file or a folder into `folder` of the bundle, or into its language's folder there.
    package mutating func add(_ resource: URL, to folder: String = "") throws {
        let top = bundle.following(folder)
        // A catalogue of strings has all languages, and Xcode keeps a storyboard's in a folder "mul".
        let home =
            resource.language.flatMap { resource.kind == "xcstrings" ? nil : top.appending(path: "\($0).lproj") } ?? top
        for file in ProjectFiles.files(under: resource) {
            let copy = URL(
                filePath: home.appending(path: resource.lastPathComponent).path
                    + file.path.dropFirst(resource.path.count))
            try make(copy, from: file) {
                try FileManager.default.copyItem(at: file.resolvingSymlinksInPath(), to: copy)
            }
        }
        for picture in resource.kind == "xcassets" ? VectorAssets.pictures(in: resource) : [] {
            let converted = top.appending(path: VectorAssets.convertedName(of: picture))
            try make(converted, from: picture) { try VectorAssets.convert(picture, to: converted) }
        }
    }

    package mutating func add(_ data: Data, as path: String) throws {
        keep(path)
        try ProjectFiles.write(data, to: bundle.following(path))
    }

    /// Spares a file that somebody else writes.
    package mutating func keep(_ path: String) { wanted.insert(bundle.following(path).path) }

    package func removeTheRest() throws {
        for file in ProjectFiles.files(under: bundle) where !wanted.contains(file.path) {
            try FileManager.default.removeItem(at: file)
        }
        // An empty folder would still count as a language, or as an image set.
        let paths = FileManager.default.subpaths(atPath: bundle.path) ?? []
        for path in paths.sorted(by: >) { rmdir(bundle.appending(path: path).path) }
    }

    /// What is made has the date of its source, so any other date shows a change, even to an older file.
    private mutating func make(_ output: URL, from source: URL, by write: () throws -> Void) throws {
        let files = FileManager.default
        func date(of file: URL) -> Date? {
            (try? files.attributesOfItem(atPath: file.resolvingSymlinksInPath().path))?[.modificationDate] as? Date
        }
        guard wanted.insert(output.path).inserted, let sourceDate = date(of: source) else { return }
        if let made = date(of: output), abs(made.timeIntervalSince(sourceDate)) < 1e-4 { return }
        try? files.removeItem(at: output)
        try files.createDirectory(at: output.deletingLastPathComponent(), withIntermediateDirectories: true)
        try write()
        try files.setAttributes([.modificationDate: sourceDate], ofItemAtPath: output.path)
    }
}
