import FingertipGraphics
import FingertipRaster

/// What one kind of filter takes, and what it does.
struct FilterRecipe {
    /// By key; nil for an input that has no default.
    let defaults: [String: Any?]
    let make: (FilterInputs) -> CIImage?

    private init(_ inputs: [String: Any?], make: @escaping (FilterInputs) -> CIImage?) {
        defaults = Dictionary(uniqueKeysWithValues: inputs.map { ("input\($0.key)", $0.value) })
        self.make = make
    }

    static func named(_ name: String) -> FilterRecipe? { all[name] }

    static var all: [String: FilterRecipe] { generators.merging(colorings) { $1 }.merging(others) { $1 } }

    private static var generators: [String: FilterRecipe] {
        [
            "CIQRCodeGenerator": Self(["Message": nil, "CorrectionLevel": "M"]) { inputs in
                inputs.message.flatMap { QRCode.image(of: $0, level: inputs["CorrectionLevel"] ?? "") }
            },
            "CICode128BarcodeGenerator": Self(["Message": nil, "QuietSpace": 10, "BarcodeHeight": 32]) { inputs in
                inputs.message.flatMap {
                    Code128.image(
                        of: $0, margin: Int(inputs.number("QuietSpace").clamped(to: 0...100)),
                        height: Int(inputs.number("BarcodeHeight").clamped(to: 1...500)))
                }
            },
            "CIConstantColorGenerator": Self(["Color": CIColor(red: 1, green: 0, blue: 0)]) {
                ($0["Color"] as CIColor?).map(CIImage.init)
            },
            "CIHueSaturationValueGradient": Self([
                "Value": 1, "Radius": 300, "Softness": 1, "Dither": 1, "ColorSpace": nil,
            ]) {
                colorWheel(
                    radius: $0.number("Radius").clamped(to: 0...8192), value: $0.number("Value"),
                    softness: $0.number("Softness").clamped(to: 1...1000))
            },
        ]
    }

    private static var colorings: [String: FilterRecipe] {
        let gray = coloring([:]) { _ in { $0.withColor(SIMD4(repeating: $0.luminance)) } }
        let rows: [String: Any?] = [
            "RVector": CIVector(x: 1), "GVector": CIVector(x: 0, y: 1), "BVector": CIVector(x: 0, z: 1),
            "AVector": CIVector(x: 0, w: 1), "BiasVector": CIVector(x: 0),
        ]
        return [
            "CIPhotoEffectMono": gray,
            "CIColorInvert": coloring([:]) { _ in { $0.withColor(1 - $0) } },
            "CIMaskToAlpha": coloring([:]) { _ in { SIMD4(1, 1, 1, $0.luminance * $0.w) } },
            "CIFalseColor": coloring([
                "Color0": CIColor(red: 0.3, green: 0, blue: 0), "Color1": CIColor(red: 1, green: 0.9, blue: 0.8),
            ]) { inputs in
                { [dark = inputs.parts("Color0"), light = inputs.parts("Color1")] in
                    dark.mixed(with: light, by: $0.luminance) * SIMD4(1, 1, 1, $0.w)
                }
            },
            "CIColorMonochrome": coloring(["Color": CIColor(red: 0.6, green: 0.45, blue: 0.3), "Intensity": 1]) {
                toning(with: $0.parts("Color"), by: $0.number("Intensity"))
            },
            "CISepiaTone": coloring(["Intensity": 1]) {
                toning(with: SIMD4(0.6, 0.47, 0.32, 1), by: $0.number("Intensity"))
            },
            "CIColorControls": coloring(["Saturation": 1, "Brightness": 0, "Contrast": 1]) { inputs in
                {
                    [
                        saturation = inputs.number("Saturation"), brightness = inputs.number("Brightness"),
                        contrast = inputs.number("Contrast")
                    ] in
                    let saturated = SIMD4<Double>(repeating: $0.luminance).mixed(with: $0, by: saturation)
                    return $0.withColor(SIMD4<Double>(repeating: 0.5).mixed(with: saturated, by: contrast) + brightness)
                }
            },
            "CIColorMatrix": coloring(rows) { inputs in
                {
                    [
                        rows = ["R", "G", "B", "A"].map { inputs.parts("\($0)Vector") },
                        bias = inputs.parts("BiasVector")
                    ] color in SIMD4(rows.map { ($0 * color).sum() }) + bias
                }
            },
        ]
    }

    private static var others: [String: FilterRecipe] {
        [
            "CIGaussianBlur": Self(["Image": nil, "Radius": 10]) {
                $0.image?.applyingGaussianBlur(sigma: $0.number("Radius"))
            },
            "CICrop": Self(["Image": nil, "Rectangle": nil]) {
                $0.image?.cropped(to: ($0["Rectangle"] as CIVector?)?.cgRectValue ?? .infinite)
            },
            "CIAffineTransform": Self(["Image": nil, "Transform": nil], make: transformed),
            "CIAffineClamp": Self(["Image": nil, "Transform": nil]) { transformed($0)?.clampedToExtent() },
            "CISourceOverCompositing": blending(.normal) { $0.union($1) },
            "CISourceInCompositing": blending(.sourceIn) { $0.intersection($1) },
            "CIMultiplyCompositing": blending(.multiply) { $0.intersection($1) },
        ]
    }

    private static func coloring(
        _ inputs: [String: Any?], _ change: @escaping (FilterInputs) -> (SIMD4<Double>) -> SIMD4<Double>
    ) -> Self {
        Self(inputs.merging(["Image": nil]) { $1 }) { $0.image?.recolored(change($0)) }
    }

    private static func blending(_ mode: CGBlendMode, extent: @escaping (CGRect, CGRect) -> CGRect) -> Self {
        Self(["Image": nil, "BackgroundImage": nil]) { inputs in
            guard let image = inputs.image, let background: CIImage = inputs["BackgroundImage"] else { return nil }
            return image.blended(with: background, mode: mode, extent: extent(image.extent, background.extent))
        }
    }

    private static func transformed(_ inputs: FilterInputs) -> CIImage? {
        inputs.image?.transformed(
            by: inputs["Transform"] ?? (inputs["Transform"] as NSValue?)?.cgAffineTransformValue ?? .identity)
    }

    /// Middle grey becomes the tone, and black and white stay.
    private static func toning(with tone: SIMD4<Double>, by intensity: Double) -> (SIMD4<Double>) -> SIMD4<Double> {
        { color in
            let level = 2 * color.luminance
            return color.withColor(
                color.mixed(with: level < 1 ? tone * level : tone.mixed(with: .one, by: level - 1), by: intensity))
        }
    }

    /// Red lies to the right, and the hues go round against the clock.
    private static func colorWheel(radius: Double, value: Double, softness: Double) -> CIImage {
        .computed(extent: CGRect(x: 0, y: 0, width: 2 * radius, height: 2 * radius), isBlocky: false) { box in
            Bitmap.making(box) { x, y in
                let place = CGPoint(x: Double(x) + 0.5 - radius, y: Double(y) + 0.5 - radius)
                let sector = atan2(place.y, place.x) / .pi * 3 + 6
                let saturation = min(1, place.length / radius)
                func part(_ offset: Double) -> Double {
                    let turn = (sector + offset).truncatingRemainder(dividingBy: 6)
                    return value * (1 - saturation * min(turn, 4 - turn).clamped(to: 0...1))
                }
                return Pixel(parts: SIMD4(part(5), part(3), part(1), (radius - place.length) / softness + 0.5))
            }
        }
    }
}

extension SIMD4<Double> {
    fileprivate var luminance: Double { (self * SIMD4(0.2125, 0.7154, 0.0721, 0)).sum() }

    fileprivate func withColor(_ color: Self) -> Self { SIMD4(color.x, color.y, color.z, w) }
    fileprivate func mixed(with other: Self, by share: Double) -> Self { self + (other - self) * share }
}
