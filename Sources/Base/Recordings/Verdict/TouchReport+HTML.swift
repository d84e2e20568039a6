import FingertipGeometry

extension TouchReport {
    /// One page that needs no other file, with a picture of the touches and the faults.
    public var html: String {
        let verdict =
            "This touchscreen \(isFaulty ? "is faulty" : analysis.touchCount == 0 ? "was not touched" : "looks sound")"
        let sections = faults.enumerated().map { index, fault in
            "<h2>\(index + 1). \(fault.title.escapedForHTML)</h2>\n<p>\(fault.finding.escapedForHTML) \(fault.advice.escapedForHTML)</p>\n"
                + fault.settings.map { "<p>In \($0.place.escapedForHTML):</p>\n<pre>\($0.line.escapedForHTML)</pre>\n" }
                .joined()
        }
        return """
            <!DOCTYPE html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>\(verdict)</title>
            <style>
            body { font: 16px/1.5 sans-serif; max-width: 56em; margin: 2em auto; padding: 0 1em }
            svg { width: 100%; max-height: 70vh }
            pre { background: #eee; padding: 0.8em; overflow-x: auto }
            th { text-align: left; vertical-align: top; padding-right: 2em; white-space: nowrap }
            </style>
            <h1>\(verdict)</h1>
            \(picture)
            \(sections.joined())<h2>Figures</h2>
            <table>
            \(figures.map { "<tr><th>\($0)</th><td>\($1.escapedForHTML)</td></tr>" }.joined(separator: "\n"))
            </table>
            </html>

            """
    }

    private var picture: String {
        let unit = analysis.size.diagonal / 500
        let size = "width=\"\(fixed(analysis.size.width, 0))\" height=\"\(fixed(analysis.size.height, 0))\""
        let trails = analysis.trails.filter { !$0.isEmpty }.map {
            "M" + ([$0[0]] + $0).map { "\(fixed($0.x, 1)) \(fixed($0.y, 1))" }.joined(separator: " ")
        }
        let marks = faults.enumerated().flatMap { index, fault in
            fault.areas.map { area in
                let box = area.insetBy(dx: min(0, area.width / 2 - 7 * unit), dy: min(0, area.height / 2 - 7 * unit))
                return """
                    <rect x="\(fixed(box.minX, 1))" y="\(fixed(box.minY, 1))" width="\(fixed(box.width, 1))" height="\(fixed(box.height, 1))" rx="\(fixed(7 * unit, 1))" fill="#ff453a" opacity="0.7"/>\
                    <text x="\(fixed(box.midX, 1))" y="\(fixed(box.midY + 3 * unit, 1))">\(index + 1)</text>
                    """
            }
        }
        return """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \(fixed(analysis.size.width, 0)) \(fixed(analysis.size.height, 0))" \
            role="img" aria-label="The touches, and where each fault is" font-size="\(fixed(9 * unit, 1))" text-anchor="middle" fill="white">
            <rect \(size) fill="#1c1c1e"/>
            <path d="\(trails.joined())" fill="none" stroke="#64d2ff" stroke-width="\(fixed(1.5 * unit, 2))" stroke-linecap="round" stroke-linejoin="round"/>
            \(marks.joined(separator: "\n"))
            </svg>
            """
    }

}
