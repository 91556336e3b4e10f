package shop

import shop.Price

/** What a customer has chosen. */
@CompileStatic
class Cart extends Base implements Priced {
    static final int RATE = 19
    List<Integer> prices = []

    Cart(List prices) {
        this.prices = prices
    }

    private static Map<String, List<Integer>> total(@DelegatesTo(Tax) Closure tax = null) throws Exception {
        def net = prices.sum { it =~ /\{/ }
        if (net) { rounded "${net} }" }
    }

    def 'adds up'() {
        expect:
        total() == 0
    }
}

interface Priced {
    int price()
}

trait Named {}
enum Size { SMALL }

def rounded(amount) {
    amount
}

dependencies {
    implementation 'shop:price:1.0'
}

task bundle(type: Zip) {
    from 'dist'
}

tasks.register('ship') {
    doLast { println 'shipped' }
}

pipeline {
    stages {
        stage('Build') {
            steps { sh 'make' }
        }
    }
}
