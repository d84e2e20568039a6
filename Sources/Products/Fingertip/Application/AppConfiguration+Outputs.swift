import FingertipPosix

// What the trace and the screenshot must never be written over.
extension AppConfiguration {
    /// The first word of a drawing of paint's, which any app's environment variables could name.
    private static let drawingSignature = "fingertip-drawing"
    /// Any other ending, such as that of a temporary file, promises nothing.
    private static let otherFormats: Set<Substring> = Set(
        """
        avif bmp eps exr gif heic heif ico j2k jfif jp2 jpe jpeg jpg jxl pam pbm pcx pdf pgm pnm ppm ps psd qoi svg svgz \
        tga tif tiff webp xbm xcf xpm csv fingertip htm html json mp4 trace txt webm xml
        """.split(separator: " "))

    static func validateName(ofScreenshot path: String) throws(AppError) {
        let parts = FileSystem.name(of: path).lowercased().split(separator: ".", omittingEmptySubsequences: false)
        guard let ending = parts.dropFirst().last, otherFormats.contains(ending) else { return }
        throw AppError("\(path): a screenshot is a PNG, not a .\(ending) file; give it a name that ends in .png")
    }

    func validateOutputs() throws(AppError) {
        if let recordPath { try refuseIfTaken(recordPath) }
        if let inspectionPath {
            try refuseIfTaken(inspectionPath)
            guard [".html", ".htm"].contains(where: inspectionPath.lowercased().hasSuffix) else {
                throw AppError("\(inspectionPath): the views go into a web page; give it a name that ends in .html")
            }
            if recordPath.map({ FileSystem.isSameFile($0, inspectionPath) }) == true {
                throw AppError(
                    "\(inspectionPath) is named for both the recording and the views; give each its own file")
            }
        }
        if let videoPath {
            try refuseIfTaken(videoPath)
            guard videoPath.lowercased().hasSuffix(".gif") else {
                throw AppError("\(videoPath): a video is a GIF; give it a name that ends in .gif")
            }
            guard replayPath != nil else { throw AppError("\(videoPath): only a replay can be filmed") }
            if recordPath.map({ FileSystem.isSameFile($0, videoPath) }) == true {
                throw AppError("\(videoPath) is named for both the recording and the video; give each its own file")
            }
        }
        guard let screenshotPath else { return }
        try refuseIfTaken(screenshotPath)
        try Self.validateName(ofScreenshot: screenshotPath)
        if let recordPath, FileSystem.isSameFile(recordPath, screenshotPath) {
            throw AppError(
                "\(screenshotPath) is named for both the recording and the screenshot; give each its own file")
        }
    }

    private func refuseIfTaken(_ output: String) throws(AppError) {
        func isSame(as input: String?) -> Bool { input.map { FileSystem.isSameFile(output, $0) } ?? false }
        let use: String? =
            if isSame(as: replayPath) {
                "the recording that is being replayed"
            } else if isSame(as: devicePath) {
                "the description of the device"
            } else if File.hasHeader(startingWith: Self.drawingSignature, at: output) {
                "a drawing"
            } else {
                nil
            }
        if let use { throw AppError("\(output) is \(use); write to another file") }
    }
}
