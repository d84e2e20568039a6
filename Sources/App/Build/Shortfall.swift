import FingertipDescription
import Foundation

/// All that keeps an app from building, as one list: what Fingertip lacks, and then any other errors.
struct Shortfall: Error, CustomStringConvertible {
    enum Group: String, CaseIterable {
        case frameworks = "Frameworks"
        case types = "Types and functions"
        case members = "Members"
        case elements = "Storyboard elements"
    }

    /// Apple's names start with two or three capitals for their framework.
    private static var applePrefix: Regex<Substring> { /k?[A-Z]{3,4}[a-z]|kSec/ }

    let appName: String
    /// Places are given from here.
    let folder: URL
    private var lacks: [Group: [String: [String]]] = [:]
    private var others: [String] = []

    init(appName: String, folder: URL) {
        self.appName = appName
        self.folder = folder
    }

    mutating func add(_ name: String, to group: Group, at place: String) {
        let short = place.replacing(folder.path + "/", with: "")
        if lacks[group]?[name]?.contains(short) != true { lacks[group, default: [:]][name, default: []].append(short) }
    }

    /// Takes what the compiler, the rewriter or the linker has printed.
    mutating func add(output: String) {
        let before = count
        for line in output.split(whereSeparator: \.isNewline) where line.contains("error") {
            if let error = line.wholeMatch(of: /(\/.*?:\d+)(?::\d+)?: (?:fatal )?error: (.*)/) {
                let place = String(error.1)
                if let (group, name) = Self.lack(in: error.2) ?? Self.lackOfOverridden(in: error.2, at: place) {
                    add(name, to: group, at: place)
                } else {
                    addOther(line)
                }
            } else if let symbol = line.firstMatch(of: /undefined (?:symbol: |reference to [`'])([^']*)/) {
                addOther("the linker finds no \(symbol.1 == "main" ? "@main, and no main.swift" : symbol.1)")
            }
        }
        if count == before, isEmpty { others += output.split(whereSeparator: \.isNewline).prefix(20).map(String.init) }
    }

    var isEmpty: Bool { others.isEmpty && lacks.keys.allSatisfy { $0 == .frameworks || $0 == .elements } }

    var description: String {
        var lines = lacks.isEmpty ? [] : ["\(appName) needs what Fingertip lacks."]
        for group in Group.allCases {
            guard let names = lacks[group] else { continue }
            lines += ["", group.rawValue]
            let width = min(48, names.keys.map(\.count).max() ?? 0)
            for (name, places) in names.sorted(by: { $0.key < $1.key }) {
                let first = places.min { $0.compare($1, options: .numeric) == .orderedAscending } ?? ""
                let more = places.count > 1 ? ", and \(places.count - 1) more" : ""
                lines.append(
                    "  \(name.padding(toLength: max(width, name.count), withPad: " ", startingAt: 0))  \(first)\(more)")
            }
        }
        // Where a type is unknown, the compiler also misses the types of all that is passed to it.
        let echoes = ["contextual", "could not be inferred", "cannot infer", "is ambiguous without"]
        let shown = others.filter { error in lacks.isEmpty || !echoes.contains(where: error.contains) }
        if !shown.isEmpty { lines += (lacks.isEmpty ? [] : ["", "Other errors, which may follow from those"]) + shown }
        return (lines + ["", "fingertip: \(appName) could not be built"]).joined(separator: "\n")
    }

    private var count: Int { others.count + lacks.values.flatMap(\.values).map(\.count).reduce(0, +) }

    private mutating func addOther(_ line: Substring) {
        if !others.contains(String(line)) { others.append(String(line)) }
    }

    /// The compiler does not name the member, so it is read from the line.
    private static func lackOfOverridden(in message: Substring, at place: String) -> (Group, String)? {
        guard message.contains("does not override any"), let parts = place.wholeMatch(of: /(.*):(\d+)/),
            let number = Int(parts.2),
            let lines = try? String(contentsOfFile: String(parts.1), encoding: .utf8).split(
                omittingEmptySubsequences: false, whereSeparator: \.isNewline),
            let declaration = lines.dropFirst(max(0, number - 1)).first?.firstMatch(of: /(?:func|var) (\w+)(.*)/)
        else { return nil }
        let labels = declaration.2.matches(of: /[(,]\s*(\w+)(?: \w+)?:/).map { "\($0.1):" }.joined()
        return (.members, "\(declaration.1)\(declaration.2.hasPrefix("(") ? "(\(labels))" : ""), to override")
    }

    private static func lack(in message: Substring) -> (Group, String)? {
        func isApples(_ name: Substring) -> Bool { name.prefixMatch(of: applePrefix) != nil }
        if let match = message.firstMatch(of: /^no such module '(.*?)'/) { return (.frameworks, String(match.1)) }
        if let match = message.firstMatch(of: /^cannot find (?:type )?'(.*?)' in scope/), isApples(match.1) {
            return (.types, String(match.1))
        }
        if let match = message.firstMatch(of: /^'(.*?)' is not a member type of .*?'(?:\w*Fingertip\w*\.)?(.*?)'/),
            isApples(match.2)
        {
            return (.types, "\(match.2).\(match.1)")
        }
        guard
            let match = message.firstMatch(of: /type '\(?(?:any )?([\w.]+).*?'(?: \(aka .*?\))? has no member '(.*?)'/)
        else { return nil }
        let isFoundations = [
            "URL", "Date", "Data", "String", "Bundle", "FileManager", "Notification", "Timer", "Locale",
        ].contains(where: match.1.hasPrefix)
        return isApples(match.1) || isFoundations ? (.members, "\(match.1).\(match.2)") : nil
    }
}
