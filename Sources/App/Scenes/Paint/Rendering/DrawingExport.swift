import Fingertip
import FingertipPaintDocument
import FingertipPosix

extension Picture {
    func image(through viewport: Viewport, size: CGSize, scale: CGFloat) -> UIImage {
        UIGraphicsImageRenderer(size: size, scale: scale, opaque: true).image {
            var painter = StrokePainter($0.cgContext, erasesToClear: false)
            painter.redraw([$0.cgContext.boundingBoxOfClipPath], with: self, through: viewport, canvas: size)
        }
    }
}

extension Drawing {
    /// The size of its pictures: the largest that its canvas has been.
    var pictureSize: CGSize { size == .zero ? CGSize(width: 800, height: 480) : size }

    /// All of the picture that has ink; null if none has.
    var inkBounds: CGRect { visible.bounds.intersection(CGRect(origin: .zero, size: pictureSize)) }

    func image(scale: CGFloat) -> UIImage {
        visible.image(
            through: Viewport(page: CGRect(origin: .zero, size: pictureSize)), size: pictureSize, scale: scale)
    }

    /// `path` is for errors.
    func png(scale: CGFloat, for path: String) throws -> [UInt8] {
        guard let bytes = image(scale: scale).pngBytes() else {
            throw PaintError(
                "\(path): the picture would be more than 16384 pixels a side, or 8192×8192 in all; use a smaller scale")
        }
        return bytes
    }

    var svg: String {
        let width = Int(pictureSize.width)
        let height = Int(pictureSize.height)
        var text = """
            <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)">
            <rect width="\(width)" height="\(height)" fill="#000000"/>
            <g fill="none" stroke-linecap="round" stroke-linejoin="round">

            """
        for stroke in visible { text += stroke.isFilled ? stroke.svgArea : stroke.svgPaths }
        return text + "</g>\n</svg>\n"
    }

    /// Writes an SVG if the path ends so, and otherwise a PNG.
    func export(to path: String, scale: CGFloat) throws {
        guard !DrawingLibrary.isDrawing(path) else {
            throw PaintError("\(path): it is a drawing; export to another file")
        }
        let bytes = path.lowercased().hasSuffix(".svg") ? Array(svg.utf8) : try png(scale: scale, for: path)
        FileSystem.makeFolders(above: path)
        try File.writeWhole(bytes, to: path)
    }
}

extension Stroke {
    fileprivate var svgArea: String {
        let rings = outlines.map { "M" + $0.map { "\($0.x) \($0.y)" }.joined(separator: "L") + "Z" }
        let paint = "fill=\"#\(ink.hex)\" fill-rule=\"evenodd\" stroke=\"#\(ink.hex)\""
        return "<path \(paint) stroke-width=\"\(dabs.last?.width ?? 0)\" d=\"\(rings.joined())\"/>\n"
    }

    /// A path has one width, so each change of pressure starts another.
    fileprivate var svgPaths: String {
        let lines = lines
        let pathEnd = "\"/>\n"
        func pathStart(at line: Line) -> String {
            "<path stroke=\"#\(ink.hex.lowercased())\" stroke-width=\"\(line.width)\" d=\"M\(line.start.x) \(line.start.y)"
        }
        // Some viewers draw nothing for a line of no length.
        var text = pathStart(at: lines[0]) + "h0.001"
        for (before, line) in zip(lines, lines.dropFirst()) {
            if line.width != before.width { text += pathEnd + pathStart(at: line) }
            text += "L\(line.end.x) \(line.end.y)"
        }
        return text + pathEnd
    }
}

/// Writes a drawing as a PNG or SVG, and returns a warning if part of it could not be read.
public func exportDrawing(named name: String, to path: String, scale: CGFloat) throws -> String? {
    let stored = try StoredDrawing(path: DrawingLibrary.pathForReading(name))
    try stored.drawing.export(to: path, scale: scale)
    guard let damage = stored.damage else { return nil }
    let shown = stored.isFromCopy ? "its copy, \(damage.copyPath)" : "the rest"
    return "\(name):\(damage.line): the line is damaged; the picture shows \(shown)"
}

/// Writes each drawing as a PNG of the same name in `folder`, and returns what went wrong with any.
public func exportDrawings(_ paths: [String], to folder: String, scale: CGFloat) -> [String] {
    paths.compactMap { path in
        do {
            return try exportDrawing(named: path, to: "\(folder)/\(DrawingLibrary.stem(of: path)).png", scale: scale)
        } catch {
            return "\(error)"
        }
    }
}
