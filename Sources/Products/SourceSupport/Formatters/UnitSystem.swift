/// Which units a locale uses, and what CLDR calls them.
enum UnitSystem {
    private typealias Ladder = (metric: [Dimension], american: [Dimension])

    /// Nil for a unit that only has its symbol.
    static func name(of unit: Unit) -> String? { names.first { $0.key == unit }?.value }

    /// Returns a measurement in the locale's usual unit, or with `isScaled` in the largest of which it is at least one.
    static func converting(_ value: Double, _ unit: Unit, for locale: Locale?, isScaled: Bool) -> (
        value: Double, unit: Unit
    ) {
        guard let own = unit as? Dimension,
            let ladder = ladders.first(where: { type(of: $0.metric[0]).baseUnit() == type(of: own).baseUnit() })
        else { return (value, unit) }
        // Britain has miles, but grams and Celsius.
        let isAmerican =
            locale.map {
                $0.measurementSystem == .us || ($0.measurementSystem == .uk && (own is UnitLength || own is UnitSpeed))
            } ?? !ladder.metric.contains(own)
        let base = own.converter.baseUnitValue(fromValue: value)
        let forms = (isAmerican ? ladder.american : ladder.metric).map {
            (value: $0 == own ? value : $0.converter.value(fromBaseUnitValue: base), unit: $0 as Unit)
        }
        return isScaled ? forms.first { abs($0.value) >= 1 - 1e-9 } ?? forms[forms.count - 1] : forms[0]
    }

    private static var ladders: [Ladder] {
        let times: [UnitDuration] = [.hours, .minutes, .seconds]
        let sizes: [UnitInformationStorage] = [.terabytes, .gigabytes, .megabytes, .kilobytes, .bytes]
        return [
            (
                [.kilometers, .meters, .centimeters, .millimeters] as [UnitLength],
                [.miles, .feet, .inches] as [UnitLength]
            ),
            ([.kilograms, .grams, .milligrams] as [UnitMass], [.pounds, .ounces] as [UnitMass]),
            ([.liters, .milliliters] as [UnitVolume], [.gallons, .fluidOunces] as [UnitVolume]),
            (
                [.squareKilometers, .squareMeters, .squareCentimeters] as [UnitArea],
                [.squareMiles, .squareFeet, .squareInches] as [UnitArea]
            ),
            ([UnitTemperature.celsius], [UnitTemperature.fahrenheit]),
            ([UnitSpeed.kilometersPerHour], [UnitSpeed.milesPerHour]),
            ([UnitPressure.hectopascals], [UnitPressure.inchesOfMercury]), (times, times), (sizes, sizes),
        ]
    }

    private static var names: KeyValuePairs<Unit, String> {
        [
            UnitLength.kilometers: "kilometer", UnitLength.meters: "meter", UnitLength.decimeters: "decimeter",
            UnitLength.centimeters: "centimeter", UnitLength.millimeters: "millimeter",
            UnitLength.micrometers: "micrometer", UnitLength.nanometers: "nanometer", UnitLength.miles: "mile",
            UnitLength.yards: "yard", UnitLength.feet: "foot", UnitLength.inches: "inch",
            UnitLength.nauticalMiles: "nautical-mile", UnitLength.lightyears: "light-year",
            UnitMass.metricTons: "tonne", UnitMass.kilograms: "kilogram", UnitMass.grams: "gram",
            UnitMass.milligrams: "milligram", UnitMass.micrograms: "microgram", UnitMass.stones: "stone",
            UnitMass.pounds: "pound", UnitMass.ounces: "ounce", UnitMass.carats: "carat", UnitVolume.liters: "liter",
            UnitVolume.deciliters: "deciliter", UnitVolume.centiliters: "centiliter",
            UnitVolume.milliliters: "milliliter", UnitVolume.cubicMeters: "cubic-meter", UnitVolume.gallons: "gallon",
            UnitVolume.quarts: "quart", UnitVolume.pints: "pint", UnitVolume.cups: "cup",
            UnitVolume.fluidOunces: "fluid-ounce", UnitVolume.tablespoons: "tablespoon",
            UnitVolume.teaspoons: "teaspoon", UnitArea.squareKilometers: "square-kilometer",
            UnitArea.hectares: "hectare", UnitArea.squareMeters: "square-meter",
            UnitArea.squareCentimeters: "square-centimeter", UnitArea.squareMiles: "square-mile",
            UnitArea.acres: "acre", UnitArea.squareYards: "square-yard", UnitArea.squareFeet: "square-foot",
            UnitArea.squareInches: "square-inch", UnitTemperature.celsius: "celsius",
            UnitTemperature.fahrenheit: "fahrenheit", UnitTemperature.kelvin: "kelvin",
            UnitSpeed.kilometersPerHour: "kilometer-per-hour", UnitSpeed.metersPerSecond: "meter-per-second",
            UnitSpeed.milesPerHour: "mile-per-hour", UnitSpeed.knots: "knot", UnitPressure.hectopascals: "hectopascal",
            UnitPressure.kilopascals: "kilopascal", UnitPressure.millibars: "millibar", UnitPressure.bars: "bar",
            UnitPressure.inchesOfMercury: "inch-ofhg", UnitPressure.millimetersOfMercury: "millimeter-ofhg",
            UnitPressure.poundsForcePerSquareInch: "pound-force-per-square-inch", UnitDuration.hours: "hour",
            UnitDuration.minutes: "minute", UnitDuration.seconds: "second",
            UnitInformationStorage.terabytes: "terabyte", UnitInformationStorage.gigabytes: "gigabyte",
            UnitInformationStorage.megabytes: "megabyte", UnitInformationStorage.kilobytes: "kilobyte",
            UnitInformationStorage.bytes: "byte", UnitInformationStorage.bits: "bit", UnitAngle.degrees: "degree",
            UnitAngle.radians: "radian", UnitAngle.revolutions: "revolution", UnitEnergy.kilowattHours: "kilowatt-hour",
            UnitEnergy.kilocalories: "kilocalorie", UnitEnergy.calories: "calorie", UnitEnergy.kilojoules: "kilojoule",
            UnitEnergy.joules: "joule", UnitPower.megawatts: "megawatt", UnitPower.kilowatts: "kilowatt",
            UnitPower.watts: "watt", UnitPower.milliwatts: "milliwatt", UnitPower.horsepower: "horsepower",
            UnitFrequency.gigahertz: "gigahertz", UnitFrequency.megahertz: "megahertz",
            UnitFrequency.kilohertz: "kilohertz", UnitFrequency.hertz: "hertz", UnitElectricCurrent.amperes: "ampere",
            UnitElectricCurrent.milliamperes: "milliampere", UnitElectricPotentialDifference.volts: "volt",
            UnitElectricResistance.ohms: "ohm", UnitIlluminance.lux: "lux",
            UnitFuelEfficiency.litersPer100Kilometers: "liter-per-100-kilometer",
            UnitFuelEfficiency.milesPerGallon: "mile-per-gallon", UnitAcceleration.gravity: "g-force",
            UnitAcceleration.metersPerSecondSquared: "meter-per-square-second",
        ]
    }
}

extension Phrases {
    func amount(_ value: Double, of unit: Unit, digits: String) -> String {
        UnitSystem.name(of: unit).map { amount(value, of: $0, digits: digits) } ?? "\(digits) \(unit.symbol)"
    }
}
