import FingertipPosix
import FingertipTestSupport
import Foundation
import Testing

@Test func aWholeWriteKeepsPermissionsAndLinksAndLeavesNoDraft() throws {
    let scratch = try Scratch(holding: [1])
    let link = scratch.path + "/link"
    try FileManager.default.createSymbolicLink(atPath: link, withDestinationPath: "one.fingertip")
    chmod(scratch.file, 0o640)
    try File.writeWhole([2, 3], to: link)
    #expect(scratch.bytes == [2, 3])
    #expect(try FileManager.default.attributesOfItem(atPath: scratch.file)[.posixPermissions] as? Int == 0o640)
    #expect(FileSystem.contents(of: scratch.path).sorted() == [link, scratch.file])
}

@Test func aFileIsKnownUnderEveryNameEvenBeforeItExists() throws {
    let scratch = try Scratch()
    try FileManager.default.createSymbolicLink(atPath: scratch.path + "/link", withDestinationPath: "one.fingertip")
    let names = [scratch.path + "/link", scratch.path + "/./one.fingertip"]
    #expect(names.allSatisfy { FileSystem.isSameFile($0, scratch.file) })
    try File.writeWhole([], to: scratch.file)
    #expect(names.allSatisfy { FileSystem.isSameFile($0, scratch.file) })
    #expect(!FileSystem.isSameFile(scratch.path + "/other", scratch.file))
    #expect(!FileSystem.isSameFile("/dev/null", "/dev/null"))
}

@Test(arguments: [String.Encoding.utf8, .utf16], ["word 1", "\u{feff}word 1", "Title\r\n  WORD 1"])
func aHeaderIsFoundHoweverAnEditorSavedIt(encoding: String.Encoding, text: String) throws {
    let scratch = try Scratch(holding: Array(#require(text.data(using: encoding))))
    #expect(File.hasHeader(startingWith: "word", at: scratch.file))
    #expect(!File.hasHeader(startingWith: "ord", at: scratch.file))
}
