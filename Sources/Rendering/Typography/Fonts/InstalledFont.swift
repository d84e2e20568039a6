import CFingertipFontconfig
import Synchronization

/// A face that fontconfig has found.
struct InstalledFont {
    /// Read once, since an app may ask for a font by name for every row of a list.
    static let all: [InstalledFont] = {
        BundledFonts.install()
        let anything = FcPatternCreate()
        defer { FcPatternDestroy(anything) }
        return list(matching: anything).sorted { $0.postScriptName < $1.postScriptName }
    }()

    private static let matches = Mutex<[FontFace: InstalledFont?]>([:])

    let face: FontFace
    let postScriptName: String
    let fullName: String
    let isMonospaced: Bool

    private init(_ pattern: OpaquePointer?) {
        func text(_ property: String) -> String {
            var value: UnsafeMutablePointer<FcChar8>?
            FcPatternGetString(pattern, property, 0, &value)
            return value.map { String(cString: $0) } ?? ""
        }
        func number(_ property: String, otherwise: Int32) -> Int32 {
            var value = otherwise
            FcPatternGetInteger(pattern, property, 0, &value)
            return value
        }
        let width = number(FC_WIDTH, otherwise: FC_WIDTH_NORMAL)
        face = FontFace(
            family: text(FC_FAMILY),
            weight: UIFont.Weight(openType: Int(FcWeightToOpenType(number(FC_WEIGHT, otherwise: FC_WEIGHT_REGULAR)))),
            isItalic: number(FC_SLANT, otherwise: FC_SLANT_ROMAN) != FC_SLANT_ROMAN,
            width: width < FC_WIDTH_NORMAL ? .condensed : width > FC_WIDTH_NORMAL ? .expanded : .normal)
        postScriptName = text(FC_POSTSCRIPT_NAME)
        fullName = text(FC_FULLNAME)
        isMonospaced = number(FC_SPACING, otherwise: FC_PROPORTIONAL) != FC_PROPORTIONAL
    }

    /// Returns the face with this family, PostScript or full name, in any letter case.
    static func face(named name: String) -> FontFace? {
        let name = name.lowercased()
        guard !name.isEmpty else { return nil }
        if [FontFace.system, FontFace.sansSerif, FontFace.serif, FontFace.monospace].contains(name) {
            return FontFace(family: name)
        }
        if let member = all.first(where: { $0.face.family.lowercased() == name }) {
            return FontFace(family: member.face.family)
        }
        return all.first { $0.postScriptName.lowercased() == name || $0.fullName.lowercased() == name }?.face
            ?? FontFace(standingInFor: name)
    }

    /// Returns the font that stands in for a face, or nil if none at all is installed.
    static func nearest(to face: FontFace) -> InstalledFont? {
        matches.withLock { matches in
            if matches[face] == nil { matches.updateValue(match(face), forKey: face) }
            return matches[face] ?? nil
        }
    }

    static func isAnyInstalled(covering scalars: some Sequence<Unicode.Scalar>) -> Bool {
        let characters = FcCharSetCreate()
        let pattern = FcPatternCreate()
        defer {
            FcPatternDestroy(pattern)
            FcCharSetDestroy(characters)
        }
        for scalar in scalars { FcCharSetAddChar(characters, scalar.value) }
        FcPatternAddCharSet(pattern, FC_CHARSET, characters)
        return !list(matching: pattern).isEmpty
    }

    private static func list(matching pattern: OpaquePointer?) -> [InstalledFont] {
        guard let fonts = FcFontList(nil, pattern, nil) else { return [] }
        defer { FcFontSetDestroy(fonts) }
        return (0..<Int(fonts.pointee.nfont)).map { InstalledFont(fonts.pointee.fonts[$0]) }
    }

    private static func match(_ face: FontFace) -> InstalledFont? {
        let pattern = FcPatternCreate()
        defer { FcPatternDestroy(pattern) }
        let width =
            switch face.width {
            case .condensed: FC_WIDTH_CONDENSED
            case .normal: FC_WIDTH_NORMAL
            case .expanded: FC_WIDTH_EXPANDED
            }
        for family in face.families(atSize: 0) { FcPatternAddString(pattern, FC_FAMILY, family) }
        FcPatternAddInteger(pattern, FC_WEIGHT, FcWeightFromOpenType(Int32(face.weight.openType)))
        FcPatternAddInteger(pattern, FC_SLANT, face.isItalic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN)
        FcPatternAddInteger(pattern, FC_WIDTH, width)
        FcConfigSubstitute(nil, pattern, FcMatchPattern)
        FcDefaultSubstitute(pattern)
        var result = FcResultMatch
        guard let found = FcFontMatch(nil, pattern, &result) else { return nil }
        defer { FcPatternDestroy(found) }
        return InstalledFont(found)
    }
}
