import FingertipPosix

/// The folders in which the user keeps pictures and other files.
@MainActor
package final class UserFiles: EnvironmentPart {
    private static let pictureEndings = ["jpg", "jpeg", "png", "webp"]

    /// More are not looked for, so that a huge folder cannot stall the app.
    private static let entryLimit = 20_000
    package lazy var picturesFolder = UserFolder.pictures.path.map { URL(fileURLWithPath: $0) }
    package lazy var downloadsFolder = UserFolder.downloads.path.map { URL(fileURLWithPath: $0) }

    package init(in environment: Environment) {}
    static var current: UserFiles { Environment.current.part(UserFiles.self) }

    /// Those in the Pictures folder and in the folders within it, the newest first.
    func pictures() -> [URL] {
        guard let folder = picturesFolder?.resolvingSymlinksInPath(),
            let entries = FileManager.default.enumerator(
                at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)
        else { return [] }
        let files = entries.prefix(Self.entryLimit).compactMap { $0 as? URL }.filter {
            Self.pictureEndings.contains($0.pathExtension.lowercased())
        }
        let dated = files.compactMap { file -> (Date, String)? in
            guard let values = try? file.resourceValues(forKeys: [.contentModificationDateKey, .isRegularFileKey]),
                values.isRegularFile == true
            else { return nil }
            return (values.contentModificationDate ?? .distantPast, file.path)
        }
        return dated.sorted(by: >).map { URL(fileURLWithPath: $1) }
    }

    func save(_ image: UIImage) throws {
        guard let data = image.pngData() else { throw CocoaError(.fileWriteUnknown) }
        try save(data, as: "Image.png", in: picturesFolder)
    }

    /// Never replaces a file: the name gets a number instead.
    func save(_ data: Data, as name: String, in folder: URL?) throws {
        guard let folder else { throw CocoaError(.fileNoSuchFile) }
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        let first = folder.appendingPathComponent(name)
        let numbered = (2...).lazy.map {
            URL(fileURLWithPath: "\(first.deletingPathExtension().path) \($0)").appendingPathExtension(
                first.pathExtension)
        }
        let free = FileSystem.exists(first.path) ? numbered.first { !FileSystem.exists($0.path) } : first
        try data.write(to: free ?? first, options: .withoutOverwriting)
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Saves a picture in the Pictures folder, and soon calls a method such as `image(_:didFinishSavingWithError:contextInfo:)`.
@MainActor @preconcurrency
public func UIImageWriteToSavedPhotosAlbum(
    _ image: UIImage, _ completionTarget: Any?, _ completionSelector: Selector?, _ contextInfo: UnsafeMutableRawPointer?
) {
    var failure: (any Error)?
    do { try UserFiles.current.save(image) } catch { failure = error }
    guard let target = completionTarget as AnyObject?, let completionSelector else {
        return failure.map { Program.warn("a picture was not saved: \($0.localizedDescription)") } ?? ()
    }
    // The method may take a pointer that cannot be nil, which it then never reads.
    let context = UnsafeRawPointer(contextInfo ?? Unmanaged.passUnretained(image).toOpaque())
    DelayedAction(after: 0) {
        _ = completionSelector.method(of: target)?(image, Selector.FurtherArguments(values: [failure, context]))
    }
}
