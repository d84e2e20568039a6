import Foundation

extension String {
    /// Swift source for the text. It stays text whatever is in it.
    package var literal: String { debugDescription }

    /// As Xcode and SwiftPM make the name of a module.
    package var asIdentifier: String {
        let name = String(map { $0.isLetter || ($0.isASCII && $0.isNumber) ? $0 : "_" })
        return name.first?.isNumber ?? true ? "_\(name.dropFirst())" : name
    }

    /// Like `contains`, and many times as fast in a long text.
    package func hasBytes(of part: String) -> Bool { strstr(self, part) != nil }

    /// The same in every process, unlike `hashValue`. It is FNV-1a.
    package var stableHash: String {
        String(utf8.reduce(UInt64(0xcbf2_9ce4_8422_2325)) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }, radix: 36)
    }
}

extension String? {
    package var literal: String { self?.literal ?? "nil" }
}
