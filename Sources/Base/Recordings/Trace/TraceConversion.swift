import FingertipPosix

/// Writes a recording of any format as a trace.
public enum TraceConversion {
    /// Returns the notes on how it was read. `output` is replaced only when all has gone well.
    public static func convert(_ path: String, devicePath: String?, to output: String) throws -> [String] {
        let recording = try Recording(path: path, devicePath: devicePath)
        recording.showProgress()
        let draft = try File.scratch()
        let writer = try TraceWriter(path: draft.path)
        try writer.writeHeader(size: recording.size)
        while let entry = try recording.next() { try writer.write(entry) }
        try File.writeWhole(draft.readAll(), to: output)
        return recording.notes
    }
}
