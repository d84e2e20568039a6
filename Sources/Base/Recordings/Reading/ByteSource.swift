import CFingertipZlib
import FingertipPosix
import Glibc

/// The bytes of a recording, unpacked if they are gzipped.
final class ByteSource {
    private static let standardInputLimit = 1 << 30

    /// What to call it in a message.
    let name: String
    private let file: File
    private let stream: gzFile
    /// Of a file that can be read again.
    private let size: Int?

    /// `-` is standard input, which is put aside first, since some recordings take two readings.
    convenience init(path: String) throws(RecordingError) {
        do throws(SystemError) {
            let file =
                path == "-"
                ? try File.copyingStandardInput(upTo: Self.standardInputLimit) : try File(path, for: .inputStream)
            try self.init(file, name: path == "-" ? "standard input" : path)
        } catch {
            throw RecordingError(error)
        }
    }

    private init(_ file: File, name: String) throws(SystemError) {
        guard let stream = gzdopen(file.duplicateDescriptor(), "r") else {
            throw SystemError(name, failedTo: "open it")
        }
        self.file = file
        self.name = name
        self.stream = stream
        size = file.status.isRegular ? file.status.size : nil
    }

    deinit { gzclose(stream) }

    var canBeReread: Bool { size != nil }
    var fractionRead: Double? { size.map { Double(gzoffset(stream)) / Double(max(1, $0)) } }

    func reopened() throws(RecordingError) -> ByteSource {
        do { return try ByteSource(File(file.path, for: .inputStream), name: name) } catch {
            throw RecordingError(error)
        }
    }

    /// Empty at the end. A gzip file that is cut short just ends, as a plain one would.
    func read() throws(RecordingError) -> [UInt8] {
        var chunk = [UInt8](repeating: 0, count: 65536)
        let count = gzread(stream, &chunk, UInt32(chunk.count))
        guard count < 0 else { return Array(chunk[..<Int(count)]) }
        var code = Z_OK
        let failure = SystemError(name, failedTo: "read it")
        gzerror(stream, &code)
        throw code == Z_ERRNO ? RecordingError(failure) : RecordingError(path: name, "its gzip data is damaged")
    }
}
