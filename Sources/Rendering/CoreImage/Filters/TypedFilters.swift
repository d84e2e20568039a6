// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import FingertipGraphics

// The filters with their inputs as properties, as `CoreImage.CIFilterBuiltins` has them.

extension CIFilter {
    public static func qrCodeGenerator() -> CIQRCodeGenerator { .init(known: "CIQRCodeGenerator") }
    public static func code128BarcodeGenerator() -> CICode128BarcodeGenerator {
        .init(known: "CICode128BarcodeGenerator")
    }
    public static func hueSaturationValueGradient() -> CIHueSaturationValueGradient {
        .init(known: "CIHueSaturationValueGradient")
    }
    public static func gaussianBlur() -> CIGaussianBlur { .init(known: "CIGaussianBlur") }
    public static func falseColor() -> CIFalseColor { .init(known: "CIFalseColor") }
    public static func colorMonochrome() -> CIColorMonochrome { .init(known: "CIColorMonochrome") }
    public static func sepiaTone() -> CISepiaTone { .init(known: "CISepiaTone") }
    public static func colorControls() -> CIColorControls { .init(known: "CIColorControls") }
    public static func colorInvert() -> CIImageFilter { .init(known: "CIColorInvert") }
    public static func maskToAlpha() -> CIImageFilter { .init(known: "CIMaskToAlpha") }
    public static func photoEffectMono() -> CIImageFilter { .init(known: "CIPhotoEffectMono") }
}

public class CIImageFilter: CIFilter {
    public var inputImage: CIImage? {
        get { inputs["Image"] }
        set { setValue(newValue, forKey: "inputImage") }
    }
}

public final class CIQRCodeGenerator: CIFilter {
    public var message: Data {
        get { inputs["Message"] ?? Data() }
        set { setValue(newValue, forKey: "inputMessage") }
    }
    public var correctionLevel: String {
        get { inputs["CorrectionLevel"] ?? "" }
        set { setValue(newValue, forKey: "inputCorrectionLevel") }
    }
}

public final class CICode128BarcodeGenerator: CIFilter {
    public var message: Data {
        get { inputs["Message"] ?? Data() }
        set { setValue(newValue, forKey: "inputMessage") }
    }
    public var quietSpace: Float {
        get { Float(inputs.number("QuietSpace")) }
        set { setValue(newValue, forKey: "inputQuietSpace") }
    }
    public var barcodeHeight: Float {
        get { Float(inputs.number("BarcodeHeight")) }
        set { setValue(newValue, forKey: "inputBarcodeHeight") }
    }
}

public final class CIHueSaturationValueGradient: CIFilter {
    public var value: Float {
        get { Float(inputs.number("Value")) }
        set { setValue(newValue, forKey: "inputValue") }
    }
    public var radius: Float {
        get { Float(inputs.number("Radius")) }
        set { setValue(newValue, forKey: "inputRadius") }
    }
    public var softness: Float {
        get { Float(inputs.number("Softness")) }
        set { setValue(newValue, forKey: "inputSoftness") }
    }
}

public final class CIGaussianBlur: CIImageFilter {
    public var radius: Float {
        get { Float(inputs.number("Radius")) }
        set { setValue(newValue, forKey: "inputRadius") }
    }
}

public final class CIFalseColor: CIImageFilter {
    public var color0: CIColor {
        get { inputs["Color0"] ?? .clear }
        set { setValue(newValue, forKey: "inputColor0") }
    }
    public var color1: CIColor {
        get { inputs["Color1"] ?? .clear }
        set { setValue(newValue, forKey: "inputColor1") }
    }
}

public final class CIColorMonochrome: CIImageFilter {
    public var color: CIColor {
        get { inputs["Color"] ?? .clear }
        set { setValue(newValue, forKey: "inputColor") }
    }
    public var intensity: Float {
        get { Float(inputs.number("Intensity")) }
        set { setValue(newValue, forKey: "inputIntensity") }
    }
}

public final class CISepiaTone: CIImageFilter {
    public var intensity: Float {
        get { Float(inputs.number("Intensity")) }
        set { setValue(newValue, forKey: "inputIntensity") }
    }
}

public final class CIColorControls: CIImageFilter {
    public var saturation: Float {
        get { Float(inputs.number("Saturation")) }
        set { setValue(newValue, forKey: "inputSaturation") }
    }
    public var brightness: Float {
        get { Float(inputs.number("Brightness")) }
        set { setValue(newValue, forKey: "inputBrightness") }
    }
    public var contrast: Float {
        get { Float(inputs.number("Contrast")) }
        set { setValue(newValue, forKey: "inputContrast") }
    }
}
