// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

extension NibReader {
    /// A storyboard's texts are translated in a table of its name.
    public func text(_ key: String, _ written: String) -> String {
        StringTables.table(fileName, in: bundle, for: UserLanguage.preferred)[key] ?? written
    }

    public func image(_ name: String) -> UIImage? { UIImage(named: name, in: bundle) }

    public func symbol(_ name: String) -> UIImage? { UIImage(systemName: name) }

    public func color(_ name: String, otherwise saved: UIColor) -> UIColor {
        UIColor(named: name, in: bundle, compatibleWith: nil) ?? saved
    }

    public func font(_ name: String, size: CGFloat) -> UIFont {
        if let font = UIFont(name: name, size: size) { return font }
        warn("the font \(name) is not installed, so the system's stands in")
        return .systemFont(ofSize: size)
    }

    public func joined(_ fragments: [NSAttributedString]) -> NSAttributedString {
        fragments.reduce(into: NSMutableAttributedString(string: "")) { $0.append($1) }
    }

    public func paragraphStyle(_ setUp: (NSMutableParagraphStyle) -> Void) -> NSParagraphStyle {
        let style = NSMutableParagraphStyle()
        setUp(style)
        return style
    }

    public func transformer(toFont font: UIFont) -> UIConfigurationTextAttributesTransformer {
        UIConfigurationTextAttributesTransformer { attributes in
            var attributes = attributes
            attributes.font = font
            return attributes
        }
    }

    public func setTitle(_ title: NSAttributedString, of configuration: inout UIButton.Configuration) {
        let attributes = title.length > 0 ? title.attributes(at: 0, effectiveRange: nil) : [:]
        var container = AttributeContainer()
        container.font = attributes[.font] as? UIFont
        container.foregroundColor = attributes[.foregroundColor] as? UIColor
        configuration.attributedTitle = AttributedString(title.string, attributes: container)
    }

    // MARK: Layout

    public func nameBarGuide(_ id: String, isTop: Bool, of view: UIView) {
        name(id, BarGuide.guide(in: view, isTop: isTop))
    }

    public func constrain(
        _ id: String, _ firstID: String, _ firstAttribute: NSLayoutConstraint.Attribute,
        _ relation: NSLayoutConstraint.Relation,
        _ secondID: String?, _ secondAttribute: NSLayoutConstraint.Attribute, _ multiplier: CGFloat,
        _ constant: CGFloat,
        _ priority: Float, identifier: String? = nil
    ) {
        let second = secondID.flatMap { self[$0] }
        guard let first = self[firstID], secondID == nil || second != nil else {
            return warn("the constraint \(id) is left out, since one of its items is")
        }
        let constraint = NSLayoutConstraint(
            item: first, attribute: firstAttribute, relatedBy: relation, toItem: second, attribute: secondAttribute,
            multiplier: multiplier, constant: constant)
        constraint.priority = UILayoutPriority(rawValue: priority)
        constraint.identifier = identifier
        name(id, constraint)
        constraints.append(constraint)
        constraint.isActive = true
    }

    // MARK: Size classes

    public func vary<Object: AnyObject, Value>(
        _ object: Object, _ path: ReferenceWritableKeyPath<Object, Value>, to value: Value,
        when condition: SizeCondition
    ) { variations.vary(object, path, to: value, when: condition) }

    public func varyConstant(of id: String, to constant: CGFloat, when condition: SizeCondition) {
        if let constraint = self[id] as? NSLayoutConstraint {
            vary(constraint, \.constant, to: constant, when: condition)
        }
    }

    public func install(_ id: String, _ isInstalled: Bool, when condition: SizeCondition) {
        if let member = self[id] as? NSObject { variations.install(member, isInstalled, when: condition) }
    }
}
