// swift-format-ignore-file: NoLeadingUnderscores, AllPublicDeclarationsHaveDocumentation

// What the compiler looks for when it meets `#colorLiteral`.

public typealias _ColorLiteralType = UIColor

extension UIColor: FactoryMade, _ExpressibleByColorLiteral {}

extension FactoryMade where Self: UIColor {
    public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(
            existing: UIColor(cgColor: CGColor(_colorLiteralRed: red, green: green, blue: blue, alpha: alpha)) as! Self)
    }
}

extension CGColor: _ExpressibleByColorLiteral {
    public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
    }
}
