import FingertipTestSupport
import Foundation
import Testing

@MainActor @Test func aSnapshotIsRecordedComparedAndItsDifferenceWritten() throws {
    let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path
    defer { try? FileManager.default.removeItem(atPath: folder) }
    let screen = TestScreen(view: UIView(), size: CGSize(width: 40, height: 20))
    let check = { try screen.checkSnapshot(named: "card", tolerance: $0, file: "\(folder)/Tests.swift") }
    let missing = thrown(SnapshotMismatch.self) { try check(0) }
    #expect(missing?.description.hasPrefix("recorded") == true)
    try check(0)

    let dot = UIView(frame: rect(3, 4, 2, 2))
    dot.backgroundColor = UIColor(white: 10 / 255, alpha: 1)
    screen.root.addSubview(dot)
    try check(10)
    let mismatch = thrown(SnapshotMismatch.self) { try check(9) }
    #expect(mismatch?.description.hasPrefix("4 of 800 pixels differ, by up to 10, within 2×2 at (3, 4)") == true)
    #expect(
        UIImage(contentsOfFile: "\(folder)/Snapshots/card.diff.png")?.cgImage?.color(x: 3, y: 4) == UIColor.red.cgColor)
}
