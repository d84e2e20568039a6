import FingertipGraphics
import FingertipPosix

/// The bar code of ISO/IEC 15417.
enum Code128 {
    /// Which characters the symbols stand for.
    private enum CodeSet: Int {
        case controls, letters, digitPairs

        var start: Int { 103 + rawValue }
        var change: Int { 101 - rawValue }
    }

    private static let lengthLimit = 1000
    private static let stop = 106
    /// For each symbol, the widths of its bars and of the spaces between them.
    private static let widths = """
        212222 222122 222221 121223 121322 131222 122213 122312 132212 221213 221312 231212 112232 122132 122231
        113222 123122 123221 223211 221132 221231 213212 223112 312131 311222 321122 321221 312212 322112 322211
        212123 212321 232121 111323 131123 131321 112313 132113 132311 211313 231113 231311 112133 112331 132131
        113123 113321 133121 313121 211331 231131 213113 213311 213131 311123 311321 331121 312113 312311 332111
        314111 221411 431111 111224 111422 121124 121421 141122 141221 112214 112412 122114 122411 142112 142211
        241211 221114 413111 241112 134111 111242 121142 121241 114212 124112 124211 411212 421112 421211 212141
        214121 412121 111143 111341 131141 114113 114311 411113 411311 113141 114131 311141 411131 211412 211214
        211232 2331112
        """.split(whereSeparator: \.isWhitespace)

    static func image(of message: Data, margin: Int, height: Int) -> CIImage? {
        guard (1...lengthLimit).contains(message.count), message.allSatisfy({ $0 < 128 }) else {
            Program.warnOnce("a Code 128 takes from 1 to \(lengthLimit) characters of ASCII")
            return nil
        }
        let bars = symbols(for: message).flatMap { symbol in
            widths[symbol].enumerated().flatMap {
                repeatElement($0.offset.isMultiple(of: 2), count: $0.element.wholeNumberValue ?? 0)
            }
        }
        return .code(width: bars.count + 2 * margin, height: height + 2 * margin) { x, y in
            (0..<height).contains(y - margin) && bars.indices.contains(x - margin) && bars[x - margin]
        }
    }

    private static func symbols(for message: Data) -> [Int] {
        var rest = message.map(Int.init)[...]
        var symbols: [Int] = []
        var current: CodeSet?
        while let first = rest.first {
            let digits = rest.prefix { (48...57).contains($0) }.count
            // Changing to pairs takes a symbol, which four digits earn back.
            let takesPair = current == .digitPairs ? digits >= 2 : digits >= 4 && digits.isMultiple(of: 2)
            let set: CodeSet =
                takesPair ? .digitPairs : first < 32 || (current == .controls && first < 96) ? .controls : .letters
            if set != current { symbols.append(current == nil ? set.start : set.change) }
            current = set
            symbols.append(
                takesPair ? rest.prefix(2).reduce(0) { 10 * $0 + $1 - 48 } : first < 32 ? first + 64 : first - 32)
            rest = rest.dropFirst(takesPair ? 2 : 1)
        }
        let check = symbols.enumerated().reduce(0) { $0 + max(1, $1.offset) * $1.element } % 103
        return symbols + [check, stop]
    }
}
