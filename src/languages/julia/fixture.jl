module Shop

using Base: show
const RATE = 19

abstract type Priced end
primitive type Byte 8 end
@enum Size small large

"""
What a customer has chosen.
"""
mutable struct Cart{T} <: Priced
    items::Vector{T}
    Cart() = new{Int}([])
end

function total(cart::Cart{T}, tax = RATE)::Int where {T}
    net = sum(cart.items)
    net * tax
end

@inline isfree(cart) = total(cart) == 0
Base.length(cart::Cart)::Int = 1
Base.:+(a::Cart, b::Cart) = a
function empty! end
Cart{T}(item) where {T} = Cart()

macro twice(body)
    body
end

@testset "totals" begin
    cart = Cart()
end

end
