import FingertipGraphics
import FingertipPosix

/// The image that a filter works on.
public let kCIInputImageKey = "inputImage"
/// The image that lies behind it.
public let kCIInputBackgroundImageKey = "inputBackgroundImage"
/// What a filter makes.
public let kCIOutputImageKey = "outputImage"
/// How far a blur reaches, in pixels.
public let kCIInputRadiusKey = "inputRadius"
/// A tint.
public let kCIInputColorKey = "inputColor"
/// How much of the effect shows, from 0 to 1.
public let kCIInputIntensityKey = "inputIntensity"
/// What is added to each channel.
public let kCIInputBrightnessKey = "inputBrightness"
/// The contrast, where 1 changes nothing.
public let kCIInputContrastKey = "inputContrast"
/// The saturation, where 1 changes nothing.
public let kCIInputSaturationKey = "inputSaturation"
/// An affine transform.
public let kCIInputTransformKey = "inputTransform"

/// Makes an image from its inputs, which are set by their keys.
open class CIFilter: NSObject {
    private let recipe: FilterRecipe?
    private var values: [String: Any]

    /// The name that it was made with.
    open private(set) var name: String

    /// Makes a filter for a subclass, which overrides `outputImage`.
    public override convenience init() { self.init(known: "") }

    /// Makes one of `filterNames(inCategory:)`. For any other name it warns and fails.
    public convenience init?(name: String, parameters: [String: Any]? = nil) {
        guard FilterRecipe.named(name) != nil else {
            Program.warnOnce("Fingertip's Core Image has no filter \(name)")
            return nil
        }
        self.init(known: name)
        for (key, value) in parameters ?? [:] { setValue(value, forKey: key) }
    }

    init(known name: String) {
        self.name = name
        recipe = FilterRecipe.named(name)
        values = recipe?.defaults.compactMapValues { $0 } ?? [:]
    }

    /// Returns the names of all filters, whatever the category.
    open class func filterNames(inCategory category: String?) -> [String] { FilterRecipe.all.keys.sorted() }

    /// The keys of its inputs.
    open var inputKeys: [String] { recipe?.defaults.keys.sorted() ?? [] }

    /// Nil if an input is missing or will not do.
    open var outputImage: CIImage? { recipe?.make(FilterInputs(values: values)) }

    /// Gives each input that has a default its default.
    open func setDefaults() { values.merge(recipe?.defaults.compactMapValues { $0 } ?? [:]) { $1 } }

    /// Returns an input, or the output.
    open func value(forKey key: String) -> Any? { key == kCIOutputImageKey ? outputImage : values[key] }

    /// Sets an input. A key that the filter lacks warns.
    open func setValue(_ value: Any?, forKey key: String) {
        guard recipe == nil || inputKeys.contains(key) else { return Program.warnOnce("\(name) has no input \(key)") }
        values[key] = value ?? recipe?.defaults[key] ?? nil
    }

    var inputs: FilterInputs { FilterInputs(values: values) }
}

/// A filter's inputs, by their keys without the word "input".
struct FilterInputs {
    let values: [String: Any]

    subscript<Value>(key: String) -> Value? { values["input\(key)"] as? Value }

    var image: CIImage? { self["Image"] }
    var message: Data? { self["Message"] ?? (self["Message"] as NSData?).map(Data.init) }

    func number(_ key: String) -> Double { (self[key] as NSNumber?)?.doubleValue ?? 0 }
    func parts(_ key: String) -> SIMD4<Double> {
        (self[key] as CIColor?)?.parts ?? (self[key] as CIVector?)?.parts ?? .zero
    }
}
