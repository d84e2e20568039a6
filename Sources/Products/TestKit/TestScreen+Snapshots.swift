import Fingertip
import FingertipPosix
import FingertipSnapshots

/// Why a screen does not match its snapshot.
public struct SnapshotMismatch: Error, CustomStringConvertible {
    /// What differs, and which files show it.
    public let description: String
}

extension TestScreen {
    /// Compares the screen with `Snapshots/NAME.png` beside the test's file, and throws if they differ.
    ///
    /// It then writes `NAME.actual.png` and `NAME.diff.png` there. A snapshot that is missing is recorded, as all are
    /// with `FINGERTIP_RECORD_SNAPSHOTS=1`; that throws too, so that no run passes with nothing compared.
    /// `tolerance` is how far each channel of a pixel, from 0 to 255, may be off.
    public func checkSnapshot(named name: String, tolerance: Int = 0, file: String = #filePath) throws {
        let stem = "\(FileSystem.folder(of: file))/Snapshots/\(name)"
        let actual = screenshot()
        guard let image = actual.cgImage, let bytes = actual.pngBytes() else {
            throw SnapshotMismatch(description: "the screen has too many pixels for a snapshot")
        }
        for leftover in ["actual", "diff"] { FileSystem.remove("\(stem).\(leftover).png") }
        guard FileSystem.exists("\(stem).png"), Program.variable("FINGERTIP_RECORD_SNAPSHOTS") ?? "0" == "0" else {
            FileSystem.makeFolders(above: stem)
            try File.writeWhole(bytes, to: "\(stem).png")
            throw SnapshotMismatch(description: "recorded \(stem).png; look at it, and run the test again")
        }
        let difference = PictureDifference(
            between: try PictureDifference.image(at: "\(stem).png"), and: image, tolerance: tolerance)
        guard difference.count > 0 else { return }
        try File.writeWhole(bytes, to: "\(stem).actual.png")
        try File.writeWhole(difference.picture?.pngBytes() ?? [], to: "\(stem).diff.png")
        throw SnapshotMismatch(description: "\(difference); see \(stem).diff.png")
    }
}
