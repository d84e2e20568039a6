import CFingertipImageCodecs
import CFingertipZlib

/// Finds the ICC profile in a picture's file. Each returns no bytes if there is none.
enum ColorProfile {
    /// In bytes. A screen's profile has a few thousand.
    private static let sizeLimit = 4 << 20

    static func inPNG(_ file: [UInt8]) -> [UInt8] {
        let head = PNGChunk.all(in: file).prefix { !$0.holdsPixels }
        guard let chunk = head.first(where: { $0.type.elementsEqual("iCCP".utf8) }) else { return [] }
        // The profile follows its name, a zero, and the number of its compression.
        return inflated(Array(chunk.contents.drop { $0 != 0 }.dropFirst(2)))
    }

    /// A long one is cut into segments, each with a signature and two bytes that number it.
    static func inJPEG(_ file: [UInt8]) -> [UInt8] {
        let signature = Array("ICC_PROFILE\0".utf8)
        let startOfScan: UInt8 = 0xda
        var profile: [UInt8] = []
        var rest = file.dropFirst(2)
        while rest.count > 4, rest.first == 0xff, rest.dropFirst().first != startOfScan {
            let length = Int(bigEndianBytes: rest.dropFirst(2).prefix(2))
            let segment = rest.dropFirst(2).prefix(length).dropFirst(2)
            if segment.starts(with: signature) { profile += segment.dropFirst(signature.count + 2) }
            rest = rest.dropFirst(2 + length)
        }
        return profile
    }

    /// It is the chunk that follows the header of the extended format.
    static func inWebP(_ file: [UInt8]) -> [UInt8] {
        let chunk = file.dropFirst(30)
        return chunk.starts(with: "ICCP".utf8)
            ? Array(chunk.dropFirst(8).prefix(Int(bigEndianBytes: chunk.dropFirst(4).prefix(4).reversed()))) : []
    }

    private static func inflated(_ packed: [UInt8]) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: sizeLimit) { buffer, count in
            var size = uLongf(sizeLimit)
            count = uncompress(buffer.baseAddress, &size, packed, uLong(packed.count)) == Z_OK ? Int(size) : 0
        }
    }
}

extension Bitmap {
    /// Turns the pixels into sRGB in place. A profile that is damaged, or is not for RGB, changes nothing.
    func converted(fromProfile profile: [UInt8]) -> Bitmap {
        guard !profile.isEmpty, let source = cmsOpenProfileFromMem(profile, UInt32(clamping: profile.count)) else {
            return self
        }
        let screen = cmsCreate_sRGBProfile()
        defer {
            cmsCloseProfile(source)
            cmsCloseProfile(screen)
        }
        guard cmsGetColorSpace(source) == cmsSigRgbData, !Self.isSRGB(source),
            let transform = cmsCreateTransform(
                source, lcms_premultiplied_bgra, screen, lcms_premultiplied_bgra, UInt32(INTENT_PERCEPTUAL),
                UInt32(cmsFLAGS_COPY_ALPHA))
        else { return self }
        defer { cmsDeleteTransform(transform) }
        cmsDoTransform(transform, pixels, pixels, UInt32(bounds.area))
        return self
    }

    /// Most pictures that have a profile have this one, and converting takes longer than decoding.
    private static func isSRGB(_ profile: cmsHPROFILE) -> Bool {
        var name = [CChar](repeating: 0, count: 64)
        cmsGetProfileInfoASCII(profile, cmsInfoDescription, "en", "US", &name, UInt32(name.count - 1))
        return name.starts(with: "sRGB IEC61966".utf8.map(CChar.init))
    }
}
